"""Templates, and the headers that keep a stranger's text from being anything more."""

from datetime import datetime

from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from floodline.ladder.service.views import Download

_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; frame-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "private, no-cache",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _when(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y, %H:%M} UTC"


def _words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def _sentence(message: str) -> str:
    return message[:1].upper() + message[1:].removesuffix(".") + "."


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(when=_when, words=_words, sentence=_sentence)


def render(template: str, **facts: object) -> Response:
    return html(_TEMPLATES.get_template(template).render(facts))


def html(page: str, policy: str = _POLICY) -> Response:
    return HTMLResponse(page, headers={**_HEADERS, "Content-Security-Policy": policy})


def attachment(download: Download, media_type: str = "application/octet-stream") -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{download.filename}"'}
    return Response(download.data, headers=_HEADERS | disposition, media_type=media_type)
