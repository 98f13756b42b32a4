"""Writing a file that a user asked for."""

import errno
import os
import secrets
import shutil
from pathlib import Path

from floodline.errors import HostError, InputError

_HOST_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def write_whole(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Writes all of a file, or changes nothing.

    Raises InputError if the path is taken or cannot be written, and HostError if the disk fails.
    """
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is a folder or a device; name a file to write")
        if path.exists() and not overwrite:
            raise InputError(f"{path} exists already; add --force to replace it")
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        failure = HostError if error.errno in _HOST_FAILURES else InputError
        raise failure(f"{path}: cannot write the file: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".floodline-{secrets.token_hex(4)}")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
