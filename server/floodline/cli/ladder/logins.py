"""The tokens that `join` and `login` keep, in a file that only their owner can read."""

import json
import os
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

from floodline.errors import InputError

ORGANISER = "(organiser)"

_FORMAT = 1


@dataclass(frozen=True)
class Login:
    server: str
    name: str = ""
    token: str = field(default="", repr=False)
    tls: bool = False
    tls_ca: str | None = None


def logins_file() -> Path:
    folder = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(folder, "floodline", "logins.json")


def read_logins() -> list[Login]:
    """The latest first."""
    path = logins_file()
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > _FORMAT:
            raise InputError(f"{path} is from a newer Floodline; upgrade Floodline")
        logins = [Login(**fields) for fields in stored["logins"]]
        if not all(isinstance(text, str) for e in logins for text in (e.server, e.name, e.token)):
            raise TypeError
        return logins
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (KeyError, TypeError, ValueError):
        raise InputError(f"{path} is damaged; mend it, or delete it and log in again") from None


def remember(login: Login) -> None:
    """Other teams' logins stay, even for the same server."""
    _write([login, *_without(login)])


def forget(login: Login) -> None:
    _write(_without(login))


def _without(login: Login) -> list[Login]:
    return [
        each for each in read_logins() if (each.server, each.name) != (login.server, login.name)
    ]


def _write(logins: list[Login]) -> None:
    path = logins_file().resolve()
    text = json.dumps({"format": _FORMAT, "logins": [asdict(each) for each in logins]}, indent=2)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
            draft.write(f"{text}\n")
        Path(draft.name).replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
