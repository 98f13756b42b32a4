"""The organiser's controls, over the API."""

from pathlib import Path
from typing import Annotated

import typer

from floodline.cli._hosting import read_settings
from floodline.cli.ladder.layout import table, team_name, when
from floodline.cli.ladder.matches import map_table
from floodline.cli.ladder.visit import CountOption, GameOption, IdArgument, Visit, command
from floodline.errors import InputError
from floodline.ladder.api.wire import CHUNK_BYTES
from floodline.proto.v1 import ladder_pb2 as pb

app = typer.Typer()


@command(app, "set", for_organiser=True)
def change_settings(
    visit: Visit,
    changes: Annotated[list[str], typer.Argument(metavar="NAME=VALUE...")],
    game: GameOption = "",
) -> None:
    """Change settings, such as games-per-match=5 or limit.income-ms=10. `default` undoes one."""
    _change(visit, read_settings(changes), game)


@command(app, for_organiser=True)
def pause(visit: Visit, game: GameOption = "") -> None:
    """Stop booking ranked matches. Those already booked are played."""
    _change(visit, {"paused": "yes"}, game)


@command(app, for_organiser=True)
def resume(visit: Visit, game: GameOption = "") -> None:
    """Book ranked matches again."""
    _change(visit, {"paused": "no"}, game)


@command(app, for_organiser=True)
def pool(
    visit: Visit,
    maps: Annotated[list[str] | None, typer.Argument(metavar="[MAP]...")] = None,
    game: GameOption = "",
) -> None:
    """Choose the maps that the ladder plays on. With none, list every map."""
    answer: pb.SetMapPoolResponse | pb.ListMapsResponse
    if maps:
        answer = visit.client.call(
            pb.SetMapPoolRequest(game=game, maps=maps), pb.SetMapPoolResponse
        )
    else:
        answer = visit.client.call(pb.ListMapsRequest(game=game), pb.ListMapsResponse)
    visit.show(answer, map_table(answer.maps))


@command(app, for_organiser=True)
def add_map(
    visit: Visit,
    file: Path,
    pool: Annotated[bool, typer.Option(help="Out of the pool, it stays secret.")] = True,
    game: GameOption = "",
) -> None:
    """Upload a map, which is named for its file."""
    try:
        with file.open("rb") as opened:
            data = opened.read(CHUNK_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
    filename = file.name.encode(errors="replace").decode()
    request = pb.UploadMapRequest(game=game, filename=filename, data=data, in_pool=pool)
    answer = visit.client.call(request, pb.UploadMapResponse)
    visit.show(answer, map_table([answer.map]))


@command(app, for_organiser=True)
def invite(
    visit: Visit,
    label: Annotated[str, typer.Option(metavar="TEXT", help="Whom it is for.")] = "",
    uses: Annotated[int, typer.Option(metavar="N", min=1, max=10**6, help="Teams it admits.")] = 1,
    days: Annotated[int, typer.Option(metavar="N", min=1, max=10**6, help="How long for.")] = 30,
) -> None:
    """Make an invitation."""
    request = pb.CreateInvitationRequest(label=label, uses=uses, days=days)
    answer = visit.client.call(request, pb.CreateInvitationResponse)
    made = answer.invitation
    visit.show(answer, f"Invitation {made.id}, shown only this once: {made.code}")


@command(app, for_organiser=True)
def invitations(visit: Visit, count: CountOption = 50) -> None:
    """List invitations, without their codes."""
    request = pb.ListInvitationsRequest()
    answer = visit.list(request, pb.ListInvitationsResponse, "invitations", count)
    rows = [(i.id, i.uses_left, when(i.expires_at), i.label) for i in answer.invitations]
    visit.show(answer, table([">id", ">uses left", "until", "label"], rows, "There are none."))


@command(app, for_organiser=True)
def uninvite(visit: Visit, id: IdArgument) -> None:
    """Revoke an invitation."""
    answer = visit.client.call(pb.RevokeInvitationRequest(id=id), pb.RevokeInvitationResponse)
    visit.show(answer, f"Invitation {id} is revoked")


@command(app, for_organiser=True)
def enrol(visit: Visit, name: str) -> None:
    """Enter a team yourself, and print its token to pass on."""
    answer = visit.client.call(pb.JoinTeamRequest(name=name), pb.JoinTeamResponse)
    visit.show(answer, f"The token of {answer.token.team.name}: {answer.token.secret}")


@command(app, for_organiser=True)
def teams(visit: Visit, count: CountOption = 200) -> None:
    """List every team, with or without a bot."""
    answer = visit.list(pb.ListTeamsRequest(), pb.ListTeamsResponse, "teams", count)
    rows = [(team.id, team_name(team)) for team in answer.teams]
    visit.show(answer, table([">id", "team"], rows, "There are no teams."))


@command(app, for_organiser=True)
def rename(visit: Visit, team: str, name: str) -> None:
    """Give a team another name."""
    answer = visit.client.call(pb.RenameTeamRequest(team=team, name=name), pb.RenameTeamResponse)
    visit.show(answer, f"{team} is now {answer.team.name}")


@command(app, for_organiser=True)
def ban(visit: Visit, team: str) -> None:
    """Take a team, or a house bot, off the ladder. Nothing is deleted."""
    answer = visit.client.call(pb.BanTeamRequest(team=team), pb.BanTeamResponse)
    visit.show(answer, f"{answer.team.name} is banned")


@command(app, for_organiser=True)
def unban(visit: Visit, team: str) -> None:
    """Lift a ban."""
    answer = visit.client.call(pb.BanTeamRequest(team=team, lift=True), pb.BanTeamResponse)
    visit.show(answer, f"{answer.team.name} is back")


@command(app, for_organiser=True)
def cancel(visit: Visit, id: IdArgument) -> None:
    """Cancel an unfinished match."""
    answer = visit.client.call(pb.CancelMatchRequest(id=id), pb.CancelMatchResponse)
    visit.show(answer, f"Match {id} is cancelled")


@command(app, for_organiser=True)
def play_again(visit: Visit, id: IdArgument) -> None:
    """Replay a match with the same bots, maps and seeds. The new result replaces the old."""
    answer = visit.client.call(pb.PlayMatchAgainRequest(id=id), pb.PlayMatchAgainResponse)
    visit.show(answer, f"Match {answer.match.id} is queued, in place of match {id}")


@command(app, for_organiser=True)
def recompute(visit: Visit, game: GameOption = "") -> None:
    """Work out every rating again from the results."""
    answer = visit.client.call(pb.RecomputeRatingsRequest(game=game), pb.RecomputeRatingsResponse)
    visit.show(answer, f"Recomputed. Ratings that moved: {answer.moved}")


@command(app, for_organiser=True)
def prune(visit: Visit) -> None:
    """Delete the replays that replay-days and replay-megabytes no longer keep."""
    answer = visit.client.call(pb.PruneReplaysRequest(), pb.PruneReplaysResponse)
    visit.show(answer, f"Replays pruned: {answer.replays} ({answer.bytes / 2**20:.1f} MB)")


def _change(visit: Visit, changes: dict[str, str], game: str) -> None:
    request = pb.ChangeSettingsRequest(game=game, changes=changes)
    answer = visit.client.call(request, pb.ChangeSettingsResponse)
    rows = [(s.name, s.value, s.default) for s in answer.settings if s.value != s.default]
    visit.show(
        answer, table(["setting", "value", "default"], rows, "Every setting has its default.")
    )
