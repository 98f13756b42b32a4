"""CSV in which no name is taken for a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Where the separator is a semicolon, a name without quotes could begin a cell of its own.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heading)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    # Without the byte order mark, Excel does not read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
