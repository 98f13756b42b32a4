"""Lists, a page at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute, Session

from floodline.errors import InputError
from floodline.ladder.service.lookup import LARGEST_ID

Item = TypeVar("Item")
Found = TypeVar("Found")

_USUAL_SIZE = 50
_LARGEST_SIZE = 200


@dataclass(frozen=True)
class Paging:
    token: str = ""
    """A page's `next_token`, or empty for the first page."""
    size: int = 0
    """0 means 50, and anything over 200 means 200."""

    @property
    def limit(self) -> int:
        if self.size < 0:
            raise InputError("a page's size cannot be negative")
        return min(self.size or _USUAL_SIZE, _LARGEST_SIZE)

    @property
    def position(self) -> int:
        token = self.token or "0"
        if not (token.isascii() and token.isdigit() and int(token[:11]) <= LARGEST_ID):
            raise InputError(f"{token[:20]!r} does not name a page")
        return int(token[:11])


FIRST_PAGE = Paging()


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: tuple[Item, ...]
    next_token: str
    """Empty on the last page."""


def page_by_id(
    session: Session,
    query: Select[Found],
    key: InstrumentedAttribute[int],
    paging: Paging,
    view: Callable[[Found], Item],
    *,
    newest_first: bool = True,
) -> Page[Item]:
    """Starts after the last id seen, so a deep page is quick and new rows shift nothing."""
    if after := paging.position:
        query = query.where(key < after if newest_first else key > after)
    ordered = query.add_columns(key).order_by(key.desc() if newest_first else key)
    rows = session.execute(ordered.limit(paging.limit + 1)).all()
    shown = rows[: paging.limit]
    next_token = str(shown[-1][-1]) if len(rows) > len(shown) else ""
    return Page(tuple(view(row[0]) for row in shown), next_token)
