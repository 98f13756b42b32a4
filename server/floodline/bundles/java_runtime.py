"""The JDK on this machine, and the options that a JVM is started with."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from floodline.bundles.failures import MissingToolchainError, one_line
from floodline.bundles.toolchain import find_tool

INSTALL_JDK = "install a JDK of version 17 or later, such as Debian's default-jdk-headless"

LIGHT = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
"""The collector and the compiler that start soonest, and cost least in a short life."""
NO_TRUST_STORE = "-Djavax.net.ssl.trustStore=NONE"
"""gRPC opens the store even without TLS, and fails on one that it can see but not read."""
ROBOTS = (
    *LIGHT,
    NO_TRUST_STORE,
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UnlockExperimentalVMOptions",
    # An enum's hash cannot be rewritten, so every identity hash is made the same instead.
    "-XX:hashCode=2",
    # Every robot pays to compile its code, and inlining less makes that a third cheaper.
    "-XX:C1MaxInlineSize=10",
    "-XX:C1MaxInlineLevel=2",
    # The archive's pages are shared between robots only if it is mapped where it was made.
    "-XX:ArchiveRelocationMode=0",
    # A JVM's own complaints would be taken for what the robot printed.
    "-XX:-PrintWarnings",
    "-Xlog:disable",
    "-Xrs",
    # For the direct link: Java has no public way to use an inherited descriptor.
    "--add-opens=java.base/java.io=ALL-UNNAMED",
)
ONE_ROBOT = ("-Xms4m", "-Xmn2m", "-Xmx160m", "-XX:CICompilerCount=1")
WHOLE_SEAT = (
    "-Xms64m",
    "-Xmn32m",
    "-Xmx2g",
    # Each robot has its own copy of the bot's classes, and of their compiled code.
    "-XX:MetaspaceSize=128m",
    "-XX:ReservedCodeCacheSize=512m",
    # The classes come straight from the compiler, and would be checked again for each robot.
    "-XX:-BytecodeVerificationRemote",
)

_OLDEST = 17
_WARNS_OF_UNSAFE = 24
_VERSION = re.compile(r'^JAVA_VERSION="(?:1\.)?(\d+)', re.MULTILINE)


def java_settings() -> tuple[Path, ...]:
    """The folders of /etc to which Debian's JDKs link their settings."""
    return tuple(sorted(Path("/etc").glob("java-*-openjdk")))


@dataclass(frozen=True)
class Jdk:
    """An installed JDK, or just its runtime."""

    home: Path

    @classmethod
    def holding(cls, tool: str) -> "Jdk":
        """The one in `$JAVA_HOME`, or else on the PATH. Raises `MissingToolchainError`."""
        program = Path(os.environ.get("JAVA_HOME", ""), "bin", tool)
        if not (program.is_absolute() and program.is_file()):
            program = find_tool(tool, install=INSTALL_JDK)
        home = program.resolve().parent.parent
        if not (home / "lib" / "modules").is_file():
            raise MissingToolchainError(
                f"{one_line(str(program))} is not part of a recent JDK; {INSTALL_JDK}, "
                "or set JAVA_HOME to one"
            )
        return cls(home)

    @classmethod
    def for_the_sdk(cls) -> "Jdk":
        """One that can compile. Raises `MissingToolchainError`."""
        jdk = cls.holding("javac")
        if jdk.version < _OLDEST:
            raise MissingToolchainError(
                f"this bot needs a newer Java than {jdk.version}; {INSTALL_JDK}"
            )
        return jdk

    @property
    def java(self) -> Path:
        return self.home / "bin" / "java"

    @property
    def version(self) -> int:
        """A JDK that does not say is taken to be recent enough."""
        release = self.home / "release"
        stated = _VERSION.search(release.read_text(errors="replace") if release.is_file() else "")
        return int(stated[1]) if stated else _OLDEST

    @property
    def options(self) -> tuple[str, ...]:
        """What the SDK needs of this version: protobuf uses `sun.misc.Unsafe`."""
        warns = self.version >= _WARNS_OF_UNSAFE
        return ("--sun-misc-unsafe-memory-access=allow",) if warns else ()

    @property
    def readable(self) -> tuple[Path, ...]:
        return (self.home, *java_settings())

    @property
    def environment(self) -> dict[str, str]:
        # Without /proc, the launcher cannot find its own libraries.
        return {"LD_LIBRARY_PATH": f"{self.home}/lib", "LC_ALL": "C.UTF-8"}
