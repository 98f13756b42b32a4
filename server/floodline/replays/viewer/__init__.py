"""The viewer: one self-contained web page that holds a replay and shows it."""

from floodline.replays.viewer.page import content_security_policy, is_page, make_page

__all__ = ["content_security_policy", "is_page", "make_page"]
