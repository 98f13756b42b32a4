"""Which layers of confinement this host offers."""

from dataclasses import dataclass
from enum import StrEnum

from floodline.errors import HostError


class Mode(StrEnum):
    AUTO = "auto"
    REQUIRE = "require"
    OFF = "off"


@dataclass(frozen=True)
class Protection:
    landlock: int = 0
    seccomp: bool = False
    bubblewrap: bool = False
    missing: tuple[str, ...] = ()

    @property
    def layers(self) -> tuple[str, ...]:
        return ()


def choose_protection(mode: Mode) -> Protection:
    if mode == Mode.REQUIRE:
        raise HostError("no confinement is available")
    return Protection()
