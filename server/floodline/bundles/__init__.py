"""A bot as files: manifest, archives, builds and the cache."""

from floodline.bundles.bot import Bot
from floodline.bundles.building import build, check_toolchain, transports_of
from floodline.bundles.bundle import Bundle
from floodline.bundles.failures import BuildError, MissingToolchainError
from floodline.bundles.limits import MAX_ARCHIVE_BYTES
from floodline.bundles.loading import bundled_bots, load_bundle
from floodline.bundles.manifest import Manifest

__all__ = [
    "MAX_ARCHIVE_BYTES",
    "Bot",
    "BuildError",
    "Bundle",
    "Manifest",
    "MissingToolchainError",
    "build",
    "bundled_bots",
    "check_toolchain",
    "load_bundle",
    "transports_of",
]
