"""What an agent in a shared process keeps to itself: its bot's modules, and its random numbers.

Only one agent runs at a time. So each puts its own state in place as its turn begins, and imports
and random numbers behave just as they would in a process of its own.
"""

import random
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

_STANDARD_LIBRARY = f"{Path(random.__file__).parent}/"


class PrivateState:
    _current: ClassVar["PrivateState | None"] = None

    def __init__(self, folder: Path | None) -> None:
        """Modules from files in `folder` are the bot's."""
        self._prefix = f"{folder}/" if folder else None
        self._modules: dict[str, ModuleType] = {}
        self._module_count = 0
        self._random_state: Any = None
        self._numpy_state: Any = None

    def enter(self) -> None:
        if PrivateState._current is self:
            return
        PrivateState.leave()
        PrivateState._current = self
        sys.modules.update(self._modules)
        self._module_count = len(sys.modules)
        if self._random_state:
            random.setstate(self._random_state)
        if self._numpy_state:
            sys.modules["numpy.random"].set_state(self._numpy_state)

    @classmethod
    def leave(cls) -> None:
        if cls._current is not None:
            cls._current._put_away()
            cls._current = None

    def _put_away(self) -> None:
        if len(sys.modules) != self._module_count:
            loaded = list(sys.modules.items())
            self._modules |= {name: module for name, module in loaded if self._owns(module)}
        for name in self._modules:
            sys.modules.pop(name, None)
        self._random_state = random.getstate()
        if numpy_random := sys.modules.get("numpy.random"):
            self._numpy_state = numpy_random.get_state()

    def _owns(self, module: ModuleType) -> bool:
        spec = getattr(module, "__dict__", {}).get("__spec__")
        if self._prefix is None or spec is None or spec.name.startswith("floodline"):
            return False
        # Python itself may be installed under the bot's folder, if that is a home folder.
        if spec.origin and spec.origin.startswith(_STANDARD_LIBRARY):
            return False
        places = [spec.origin] if spec.origin else list(spec.submodule_search_locations or ())
        inside = [
            place.removeprefix(self._prefix) for place in places if place.startswith(self._prefix)
        ]
        return any("site-packages" not in place for place in inside)
