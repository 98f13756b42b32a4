"""The ladder's pages. They need no script, and leave every decision to the service."""

from floodline.ladder.web.app import create_app

__all__ = ["create_app"]
