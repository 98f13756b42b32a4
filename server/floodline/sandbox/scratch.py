"""A working folder that one process may write in, for bots that keep a log there."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

LOG_SUFFIX = ".log"


class Scratch:
    """It starts as links to the bot's files, which stay read-only, so relative paths still work."""

    def __init__(self, bot: Path) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="floodline-scratch-")).resolve()
        try:
            for entry in bot.resolve().iterdir():
                # A log left from an earlier game would stand in the way of the new one.
                if entry.suffix != LOG_SUFFIX:
                    (self.path / entry.name).symlink_to(entry)
        except OSError:
            self.close()
            raise

    def sizes(self) -> dict[str, int]:
        """Those of the files that the process has made, by name."""
        sizes = {}
        with contextlib.suppress(FileNotFoundError), os.scandir(self.path) as entries:
            for entry in entries:
                if entry.is_file(follow_symlinks=False):
                    sizes[entry.name] = entry.stat(follow_symlinks=False).st_size
        return sizes

    def close(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
