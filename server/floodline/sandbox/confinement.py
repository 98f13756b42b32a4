"""Putting the layers together around a fork server."""

import os
import resource
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from floodline.sandbox import bubblewrap, interpreter
from floodline.sandbox._inside.protocol import Plan
from floodline.sandbox.fork_server import ForkServer, blaming_the_host
from floodline.sandbox.protection import Protection
from floodline.sandbox.view import View

# Where the host pipes core dumps to a collector, the kernel ignores every limit on them but 1.
_NO_CORE_DUMPS = {resource.RLIMIT_CORE: 1}


@dataclass(frozen=True)
class Profile:
    """What a kind of process is allowed."""

    view: View
    seccomp_filter: bytes
    resource_limits: Mapping[int, int]
    needs_proc: bool = False


def start_confined(plan: Plan, profile: Profile, protection: Protection) -> ForkServer:
    """Starts a fork server whose children hold themselves to `profile`."""
    with blaming_the_host("start the sandbox"):
        plan = plan._replace(
            confined=True,
            resource_limits=_within_our_own({**_NO_CORE_DUMPS, **profile.resource_limits}),
            landlock=protection.landlock,
            readable=tuple(map(str, profile.view.whole_trees())),
            writable=tuple(map(str, profile.view.writable)),
            seccomp_filter=profile.seccomp_filter,
        )
        if not protection.bubblewrap:
            return ForkServer(plan)
        view = profile.view.including(interpreter.fork_server_files())
        return ForkServer(plan, bubblewrap.wrapper(view, with_proc=profile.needs_proc))


def find_executable(name: str, folder: Path, environment: Mapping[str, str]) -> Path:
    """What a shell in `folder` would run for `name`. It may not exist: the child reports that."""
    found = None if os.sep in name else shutil.which(name, path=environment.get("PATH"))
    return Path(found).absolute() if found else folder / name


def _within_our_own(limits: Mapping[int, int]) -> tuple[tuple[int, int], ...]:
    ours = {kind: resource.getrlimit(kind)[1] for kind in limits}
    return tuple(
        (kind, most if ours[kind] == resource.RLIM_INFINITY else min(most, ours[kind]))
        for kind, most in limits.items()
    )
