"""Starting the robots of one seat."""

import contextlib
import os
import resource
import shutil
import socket
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from floodline.sandbox import interpreter
from floodline.sandbox._inside.protocol import Plan
from floodline.sandbox.ending import count_oom_kills
from floodline.sandbox.fork_server import ForkServer
from floodline.sandbox.limits import Limits
from floodline.sandbox.process import Process
from floodline.sandbox.program import Command, Program
from floodline.sandbox.protection import Protection


class Launcher:
    def __init__(
        self,
        program: Program,
        protection: Protection,
        limits: Limits,
        grpc_socket: Path | None = None,
    ) -> None:
        with contextlib.suppress(ValueError, OSError):
            hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16384), hard))
        plan = Plan(
            str(program.folder.resolve()), {"OPENBLAS_NUM_THREADS": "1", **program.environment}
        )
        start = program.start
        if isinstance(start, Command):
            name = start.argv[0]
            found = (
                name if os.sep in name else shutil.which(name, path=program.environment.get("PATH"))
            )
            plan = plan._replace(executable=found or name, arguments=start.argv)
        else:
            plan = plan._replace(
                function=start.function,
                arguments=start.arguments,
                preload=start.preload,
                shelves=interpreter.shelves(start.packages),
            )
        self._oom_kills = count_oom_kills()
        self._server = ForkServer(plan)
        self._processes: list[Process] = []

    def spawn(self, environment: Mapping[str, str], link: socket.socket | None = None) -> Process:
        child = self._server.fork(environment, link)
        child.birth.close()
        process = Process(child, self._server, None, self._oom_kills)
        self._processes.append(process)
        return process

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        self._server.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
