"""Byte-compiles the bot in the working folder, and writes the modules that it imports to a file.

It runs in the build sandbox, which cannot read Floodline, so it imports only the standard library.
"""

import ast
import py_compile
import sys
from collections.abc import Iterator
from pathlib import Path


def main(report: str) -> int:
    imports: set[str] = set()
    failed = False
    for source in sorted(Path().rglob("*.py")):
        try:
            imports.update(_compile(source))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            failed = True
            print(_complaint(source, error))
    Path(report).write_text("\n".join(sorted(imports)), encoding="utf-8")
    return int(failed)


def _compile(source: Path) -> Iterator[str]:
    if not source.is_file():
        return
    try:
        # Unchecked, because the source never changes, and so its time stamp does not matter.
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), doraise=True, invalidation_mode=mode)
    except py_compile.PyCompileError as error:
        raise error.exc_value from None
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _complaint(source: Path, error: Exception) -> str:
    kind = type(error).__name__
    if not isinstance(error, SyntaxError) or not error.lineno:
        return f"{source}: {kind}: {error}"
    lines = [f"{source}, line {error.lineno}: {kind}: {error.msg}"]
    if error.text:
        lines += [f"    {error.text.rstrip()}", f"    {'^':>{max(error.offset or 1, 1)}}"]
    return "\n".join(lines)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
