"""One command's dealings with a ladder: which server, as whom, and how to answer."""

import functools
import inspect
import json
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

import typer
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from floodline.bundles.failures import printable
from floodline.cli._options import JsonOption
from floodline.cli.ladder.logins import ORGANISER, Login, read_logins
from floodline.errors import HostError, InputError
from floodline.ladder.addresses import USUAL_GRPC, Address
from floodline.ladder.api.client import LadderClient, UnreachableError
from floodline.ladder.names import name_key

Options = ParamSpec("Options")
Response = TypeVar("Response", bound=Message)

GameOption = Annotated[
    str, typer.Option("--game", metavar="NAME", help="By default, the server's first.")
]
CountOption = Annotated[
    int, typer.Option("--count", "-n", metavar="N", min=1, max=10**6, help="List at most so many.")
]
IdArgument = Annotated[int, typer.Argument(metavar="ID", min=1, max=2**31 - 1)]

_PANEL = "Connection"
_POLL_SECONDS = 0.5
_OUTAGE_SECONDS = 60


@dataclass(frozen=True)
class Visit:
    login: Login
    client: LadderClient
    as_json: bool

    def show(self, message: Message, lines: Iterable[str] | str) -> None:
        """Prints one or the other. The lines may hold a stranger's text."""
        if self.as_json:
            fields = MessageToDict(
                message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
            )
            typer.echo(json.dumps(fields))
        else:
            typer.echo(printable(lines if isinstance(lines, str) else "\n".join(lines)))

    def note(self, line: str) -> None:
        typer.echo(printable(line), err=True)

    def list(self, request: Any, response: type[Response], items: str, count: int) -> Response:
        """Joins pages until there are `count` in the field `items`."""
        whole: Any = response()
        while wanted := count - len(getattr(whole, items)):
            request.page_size = wanted
            page: Any = self.client.call(request, response)
            whole.MergeFrom(page)
            request.page_token = whole.next_page_token = page.next_page_token
            if not page.next_page_token or not 0 < len(getattr(page, items)) <= wanted:
                break
        if whole.next_page_token and not self.as_json:
            self.note(f"These are the first {count}; --count asks for more.")
        joined: Response = whole
        return joined

    def wait(
        self, request: Message, response: type[Response], is_over: Callable[[Response], bool]
    ) -> Response:
        """Asks until it is over, through a restart of the server."""
        last_heard = time.monotonic()
        while True:
            try:
                if is_over(answer := self.client.call(request, response)):
                    return answer
                last_heard = time.monotonic()
            except UnreachableError:
                if time.monotonic() > last_heard + _OUTAGE_SECONDS:
                    raise
            time.sleep(_POLL_SECONDS)


def connect(login: Login) -> LadderClient:
    try:
        authority = Path(login.tls_ca).read_bytes() if login.tls_ca else None
    except OSError as error:
        raise InputError(f"cannot read {login.tls_ca}: {error.strerror}") from None
    if authority is not None and b"BEGIN CERTIFICATE" not in authority:
        raise InputError(f"{login.tls_ca} is not a PEM certificate")
    return LadderClient(Address.parse(login.server, "--server"), login.token, login.tls, authority)


def save_file(path: Path, data: bytes) -> None:
    try:
        file = path.open("xb")
    except FileExistsError:
        raise InputError(f"{path} exists already; name another file") from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            file.write(data)
    except OSError as error:
        path.unlink()
        raise HostError(f"cannot write {path}: {error.strerror}") from None


def _shared_options(
    *,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="HOST:PORT",
            envvar="FLOODLINE_LADDER",
            help=f"By default that of your latest login, or else {USUAL_GRPC}.",
            rich_help_panel=_PANEL,
        ),
    ] = None,
    token: Annotated[
        str | None,
        typer.Option(
            "--token",
            metavar="TOKEN",
            envvar="FLOODLINE_LADDER_TOKEN",
            help="In place of a saved login.",
            rich_help_panel=_PANEL,
        ),
    ] = None,
    acting_as: Annotated[
        str | None,
        typer.Option(
            "--as", metavar="TEAM", help="Choose among saved logins.", rich_help_panel=_PANEL
        ),
    ] = None,
    tls: Annotated[bool, typer.Option("--tls", help="Use TLS.", rich_help_panel=_PANEL)] = False,
    tls_ca: Annotated[
        Path | None,
        typer.Option(metavar="PEM", help="Use TLS, and trust this.", rich_help_panel=_PANEL),
    ] = None,
    as_json: JsonOption = False,
    for_organiser: bool,
) -> tuple[Login, bool]:
    """A saved token goes only to the server that it is for."""
    saved = read_logins()
    if acting_as:
        keys = name_key(acting_as), f"({name_key(acting_as)})"
        saved = [each for each in saved if name_key(each.name) in keys]
    address = str(Address.parse(server, "--server")) if server else None
    address = address or (saved[0].server if saved else USUAL_GRPC)
    here = [each for each in saved if each.server == address]
    if acting_as and not here:
        raise InputError(f"there is no saved login for {acting_as!r} at {address}")
    login = min(here, key=lambda e: (e.name == ORGANISER) != for_organiser, default=Login(address))
    if token:
        login = replace(login, name="", token=token.strip())
    if tls_ca:
        login = replace(login, tls_ca=str(tls_ca.absolute()))
    return replace(login, tls=login.tls or tls or bool(tls_ca)), as_json


def command(
    app: typer.Typer,
    name: str | None = None,
    *,
    for_organiser: bool = False,
    as_nobody: bool = False,
) -> Callable[[Callable[Concatenate[Visit, Options], None]], None]:
    """Adds a command with the connection's options. Its first parameter gets the `Visit`.

    Of several saved logins for a server, a command `for_organiser` prefers the organiser's, and
    the others a team's. One that goes `as_nobody` sends no saved token.
    """
    *shared, _ = inspect.signature(_shared_options).parameters.values()

    def register(function: Callable[..., None]) -> None:
        @functools.wraps(function)
        def run(**options: Any) -> None:
            _check_text(options.values())
            given = {each.name: options.pop(each.name) for each in shared}
            login, as_json = _shared_options(**given, for_organiser=for_organiser)
            if as_nobody and login.name:
                login = replace(login, name="", token="")
            with connect(login) as client:
                function(Visit(login, client, as_json), **options)

        _, *own = inspect.signature(function).parameters.values()
        run.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
        app.command(name)(run)

    return register


def _check_text(values: Iterable[object]) -> None:
    for value in values:
        if isinstance(value, list):
            _check_text(value)
        elif isinstance(value, str) and value.encode(errors="replace").decode() != value:
            raise InputError(f"{value!a} is not valid UTF-8")
