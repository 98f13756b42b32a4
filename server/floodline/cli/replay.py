"""`floodline replay`: check a replay, or write it out for other tools."""

import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Check a replay, or export it.", no_args_is_help=True)

_File = Annotated[Path, typer.Argument(metavar="FILE", help="A replay.", readable=False)]


@app.command()
def verify(file: _File) -> None:
    """Play the recorded actions again. The exit status is 0 if every round agrees, else 1."""
    from floodline.replays import open_replay
    from floodline.replays.verify import DisagreementError, verify

    with open_replay(file) as replay:
        try:
            result = verify(replay)
        except DisagreementError as error:
            typer.echo(f"{file}: {error}", err=True)
            raise typer.Exit(1) from None
    typer.echo(f"{file}: all {result.rounds:,} rounds agree; the digest is {result.digest}")


@app.command()
def export(file: _File) -> None:
    """Print the replay as JSON Lines: the header, each round, and the result."""
    from floodline.replays import open_replay
    from floodline.replays.export import json_lines

    with open_replay(file) as replay:
        sys.stdout.writelines(f"{line}\n" for line in json_lines(replay))
