"""Joins JavaScript modules into one script, so that the page needs neither a server nor Node.

It knows the two forms that the viewer uses: `import { a, b } from "./file.js";`, and `export` in
front of a `const`, `function` or `class`. Each module keeps a scope of its own.
"""

import json
import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "(\.[\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function\*?|async function) (\w+))", re.MULTILINE)
_UNKNOWN_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def link(folder: Path, entry: str) -> str:
    """Raises `ValueError` for another form of import or export, or for a cycle of imports."""
    wrapped: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in wrapped:
            wrapped[name], imports[name] = _wrap(name, (folder / name).read_text("utf-8"))
            waiting += imports[name]
    in_order = (wrapped[name] for name in TopologicalSorter(imports).static_order())
    return "\n".join(["const $modules = {};", *in_order])


def _wrap(name: str, source: str) -> tuple[str, list[str]]:
    """The module as a statement, and the names of the modules that it imports."""
    imports = []

    def look_up(match: re.Match[str]) -> str:
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2])))
        return f"const {match[1]} = $modules[{json.dumps(imports[-1])}];"

    exports = ", ".join(match[2] for match in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(look_up, source))
    if unknown := _UNKNOWN_FORM.search(body):
        raise ValueError(f"{name}: cannot link `{unknown[0]}`")
    return (
        f"$modules[{json.dumps(name)}] = (() => {{\n{body}return {{ {exports} }};\n}})();",
        imports,
    )
