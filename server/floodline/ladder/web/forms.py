"""Reading a form: within a limit of size, and only if one of our own pages sent it."""

import hmac
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile
from starlette.types import Message

from floodline.errors import InputError
from floodline.ladder.refusals import ForbiddenError
from floodline.ladder.web.visit import AVisit, Visit

_KILOBYTE = 1024
_MAX_FILES = 10_000


class TooLargeError(InputError):
    def __init__(self, limit: int) -> None:
        super().__init__(f"that is more than the {limit // _KILOBYTE:,} KiB that this form takes")


@dataclass(frozen=True)
class Form:
    fields: FormData

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")

    def texts(self, name: str) -> list[str]:
        return [value.strip() for value in self.fields.getlist(name) if isinstance(value, str)]

    def is_ticked(self, name: str) -> bool:
        return bool(self.text(name))

    def number(self, name: str, default: int) -> int:
        try:
            return int(self.text(name) or default)
        except ValueError:
            raise InputError(
                f"{name} must be a whole number, not {self.text(name)[:20]!r}"
            ) from None

    def files(self, name: str) -> list[tuple[str, bytes]]:
        """Each one's name, which has its path if a folder was chosen, and its content."""
        uploads = [each for each in self.fields.getlist(name) if isinstance(each, UploadFile)]
        return [(each.filename, each.file.read()) for each in uploads if each.filename]


def form_reader(
    limit: int, permit: Callable[[Visit], None] = lambda _: None
) -> Callable[[Visit], AsyncIterator[Form]]:
    """A dependency. `permit` may refuse the visitor before a large form is read."""

    async def read(visit: AVisit) -> AsyncIterator[Form]:
        if visit.request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            raise ForbiddenError("another site sent this form")
        await run_in_threadpool(permit, visit)
        async with _within(limit, visit.request).form(max_files=_MAX_FILES) as fields:
            form = Form(fields)
            if not hmac.compare_digest(
                form.text("seal").encode(errors="replace"), visit.seal.encode()
            ):
                raise ForbiddenError("this form is out of date: load its page again")
            yield form

    return read


def _within(limit: int, request: Request) -> Request:
    declared, received = request.headers.get("content-length", ""), 0
    if declared.isdecimal() and int(declared[:20]) > limit:
        raise TooLargeError(limit)

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise TooLargeError(limit)
        return message

    return Request(request.scope, receive)


AForm = Annotated[Form, Depends(form_reader(64 * _KILOBYTE))]
