"""Running a bot's build."""

import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from floodline.sandbox.limits import BuildLimits
from floodline.sandbox.protection import Protection


@dataclass(frozen=True)
class BuildOutcome:
    ok: bool
    output: str
    limit: str | None = None


def run_build(
    argv: Sequence[str],
    *,
    folder: Path,
    readable: Sequence[Path],
    environment: Mapping[str, str],
    protection: Protection,
    limits: BuildLimits = BuildLimits(),  # noqa: B008
) -> BuildOutcome:
    variables = {"PATH": "/usr/bin:/bin", "HOME": str(folder), "TMPDIR": str(folder), **environment}
    try:
        done = subprocess.run(
            argv,
            cwd=folder,
            env=variables,
            timeout=limits.seconds,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except subprocess.TimeoutExpired:
        return BuildOutcome(False, "", f"it passed its limit of {limits.seconds:g} seconds")
    except OSError as error:
        return BuildOutcome(False, f"cannot run {argv[0]}: {error.strerror}")
    return BuildOutcome(done.returncode == 0, done.stdout.decode(errors="replace"))
