"""Joining a ladder, logging in, and tokens."""

import sys
from dataclasses import replace
from typing import Annotated

import typer

from floodline.cli.ladder.layout import table, when
from floodline.cli.ladder.logins import ORGANISER, forget, logins_file, remember
from floodline.cli.ladder.visit import CountOption, IdArgument, Visit, command, connect
from floodline.errors import InputError
from floodline.proto.v1 import ladder_pb2 as pb

app = typer.Typer()
tokens = typer.Typer(help="Make, list and revoke tokens.")

_TeamOption = Annotated[str, typer.Option(metavar="NAME", help="For the organiser: whose.")]


@command(app, as_nobody=True)
def join(
    visit: Visit,
    name: Annotated[str, typer.Argument(help="The team's name.")],
    invitation: Annotated[str, typer.Option(metavar="CODE", help="If you were given one.")] = "",
) -> None:
    """Enter a new team, and save its token."""
    request = pb.JoinTeamRequest(name=name, invitation=invitation)
    answer = visit.client.call(request, pb.JoinTeamResponse)
    team, secret = answer.token.team.name, answer.token.secret
    # Shown before it is saved, in case it cannot be.
    visit.show(answer, f"{team} has joined. Teammates and the pages need its token: {secret}")
    remember(replace(visit.login, name=team, token=secret))
    visit.note(f"Saved in {logins_file()}. Next: floodline ladder submit BOT")


@command(app, as_nobody=True)
def login(visit: Visit, typed: Annotated[str, typer.Argument(metavar="[TOKEN]")] = "") -> None:
    """Save a team's token or the admin token. Left out, it is asked for or read from a pipe."""
    token = typed or visit.login.token
    if not token:
        is_typed = sys.stdin.isatty()
        token = (
            typer.prompt("Token", hide_input=True, err=True) if is_typed else sys.stdin.read(999)
        )
    if not (token := token.strip().lstrip("\ufeff")):
        raise InputError("no token was given")
    with connect(replace(visit.login, token=token)) as client:
        answer = client.call(pb.GetSiteRequest(), pb.GetSiteResponse)
    name = ORGANISER if answer.is_organiser else answer.team.name
    remember(replace(visit.login, name=name, token=token))
    visit.show(answer, f"Logged in to {answer.site.title} as {_who(answer)}")


@command(app)
def logout(visit: Visit) -> None:
    """Forget a saved token. It stays valid until it is revoked."""
    if not visit.login.name:
        raise InputError(f"there is no saved login for {visit.login.server}")
    forget(visit.login)
    visit.note(f"Forgot the token of {visit.login.name}")


@command(app)
def status(visit: Visit) -> None:
    """Show the competition, and who you are in it."""
    answer = visit.client.call(pb.GetSiteRequest(), pb.GetSiteResponse)
    site = answer.site
    lines = [f"{site.title} at {visit.login.server}; registration: {site.registration}"]
    for ladder in site.ladders:
        state = "paused" if ladder.paused else "playing"
        lines.append(
            f"{ladder.game}: {state}{', submissions closed' * (not ladder.submissions_open)}"
        )
    visit.show(answer, [*lines, f"You are {_who(answer)}"])


@command(tokens, "create")
def create_token(
    visit: Visit,
    label: Annotated[str, typer.Option(metavar="TEXT", help="What it is for.")] = "",
    team: _TeamOption = "",
) -> None:
    """Make another token, such as for a teammate or for CI."""
    request = pb.CreateTokenRequest(team=team, label=label)
    answer = visit.client.call(request, pb.CreateTokenResponse)
    visit.show(answer, f"Token {answer.token.id}, shown only this once: {answer.token.secret}")


@command(tokens, "list")
def list_tokens(visit: Visit, team: _TeamOption = "", count: CountOption = 50) -> None:
    """List tokens, without their secrets."""
    answer = visit.list(pb.ListTokensRequest(team=team), pb.ListTokensResponse, "tokens", count)
    rows = [(t.id, when(t.created_at), t.label, "revoked" * t.revoked) for t in answer.tokens]
    visit.show(answer, table([">id", "made", "label", ""], rows, "There are no tokens."))


@command(tokens, "revoke")
def revoke_token(visit: Visit, id: IdArgument) -> None:
    """Make a token useless, at once."""
    answer = visit.client.call(pb.RevokeTokenRequest(id=id), pb.RevokeTokenResponse)
    visit.show(answer, f"Token {id} is revoked")


def _who(answer: pb.GetSiteResponse) -> str:
    return "the organiser" if answer.is_organiser else answer.team.name or "not logged in"
