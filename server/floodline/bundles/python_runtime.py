"""The Python that bots get: Floodline's own interpreter, with only some of its packages."""

import sys
import sysconfig
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from floodline.bundles.cache import made_once
from floodline.bundles.toolchain import Invocation
from floodline.errors import HostError

PACKAGES = ("floodline_sdk", "google.protobuf", "google._upb", "grpc", "typing_extensions", "numpy")
ENVIRONMENT = {
    "MKL_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    # Sets of strings then have the same order in every game.
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}

_NOT_STANDARD = ("site-packages", "dist-packages", "sitecustomize.py", "test", "config-")


def identity() -> str:
    return f"{sys.base_prefix} {sys.version}"


def package_path(package: str) -> Path:
    """The folder or file of an installed package, which is not imported."""
    spec = find_spec(package)
    if spec is None:
        raise HostError(f"the Python package {package} is missing; install Floodline again")
    return Path(next(iter(spec.submodule_search_locations or ()), str(spec.origin))).resolve()


def standalone_python() -> Invocation:
    """An interpreter started afresh, which can read the standard library and `PACKAGES`.

    Python must list the folders that it imports from, and the real ones hold site-packages. So it
    is given a home of links, and may read only what they lead to.
    """
    links = {**_standard_library(), **_packages()}
    key = [f"{name}={target}" for name, target in links.items()]
    home = made_once("runtimes", key, partial(_link, links)).folder
    name = f"python{sysconfig.get_config_var('LDVERSION')}"
    interpreter = Path(sysconfig.get_config_var("BINDIR"), name).resolve()
    return Invocation(
        argv=(str(interpreter),),
        readable=(interpreter, *_own_libraries(), home, *links.values()),
        environment={
            **ENVIRONMENT,
            # Without /proc, the loader cannot find libraries by the interpreter's own place.
            "LD_LIBRARY_PATH": str(Path(sys.base_prefix, "lib")),
            "PYTHONHOME": str(home),
            "PYTHONNOUSERSITE": "1",
            "PYTHONPATH": str(home / "packages"),
            "PYTHONUNBUFFERED": "1",
        },
    )


def _standard_library() -> dict[str, Path]:
    folder = Path(sysconfig.get_path("stdlib")).resolve()
    return {
        f"{sys.platlibdir}/{folder.name}/{entry.name}": entry
        for entry in sorted(folder.iterdir())
        if not entry.name.startswith(_NOT_STANDARD)
    }


def _packages() -> dict[str, Path]:
    links = {}
    for package in PACKAGES:
        path = package_path(package)
        namespace = Path("packages", *package.split(".")[:-1])
        # A wheel keeps the shared libraries that it brings in a folder beside its package.
        for part in (path, path.with_name(f"{path.name}.libs")):
            if part.exists():
                links[str(namespace / part.name)] = part
    return links


def _own_libraries() -> list[Path]:
    """The shared libraries of a Python that is not the system's, such as pyenv's or conda's."""
    if sys.base_prefix == "/usr":
        return []
    return sorted({path.resolve() for path in Path(sys.base_prefix, "lib").glob("*.so*")})


def _link(links: dict[str, Path], home: Path) -> None:
    for name, target in links.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).symlink_to(target)
