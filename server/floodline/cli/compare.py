"""`floodline compare`: whether a change helped."""

import contextlib
import json
import math
import signal
from enum import StrEnum
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Any

import typer

from floodline.cli._options import (
    BOT_HELP,
    GameOption,
    JsonOption,
    LimitOption,
    NoLimitsOption,
    SandboxMode,
    SandboxOption,
    protection_for,
    read_pairs,
    terms_for,
)
from floodline.compare.choices import Gate, Keep
from floodline.errors import HostError, InputError

if TYPE_CHECKING:
    from floodline.compare.history import Commit
    from floodline.compare.plan import Plan
    from floodline.compare.report import Report
    from floodline.compare.run import Run
    from floodline.compare.trial import Trial

_USUAL_GAMES = 100
_MOST_SPRT_GAMES = 20_000
_GATE_CLOSED = 1


class _Link(StrEnum):
    GRPC = "grpc"
    DIRECT = "direct"


def _option(*names: str, panel: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel=panel, case_sensitive=False, **settings)


def _what(*names: str, **settings: Any) -> Any:
    return _option(*names, panel="What to play", **settings)


def _where(*names: str, **settings: Any) -> Any:
    return _option(*names, panel="Where to play", **settings)


def _judging(*names: str, **settings: Any) -> Any:
    return _option(*names, panel="How to judge", **settings)


def compare(
    bots: Annotated[list[str], typer.Argument(metavar="NEW OLD...", help=BOT_HELP)],
    games: Annotated[
        int | None,
        _judging(
            metavar="N",
            min=1,
            max=1_000_000,
            help=f"Against each opponent: {_USUAL_GAMES} by default. With --sprt, the most.",
        ),
    ] = None,
    sprt: Annotated[bool, _judging("--sprt", help="Stop once the evidence is enough.")] = False,
    margin: Annotated[
        float, _judging(metavar="ELO", help="A difference too small to matter.")
    ] = 30,
    gate: Annotated[Gate | None, _judging(help="Exit with 1 unless NEW is shown to be so.")] = None,
    history: Annotated[
        str | None, _what(metavar="A..B", help="Play NEW as it was at each of these commits.")
    ] = None,
    maps: Annotated[
        list[str] | None,
        _what(metavar="MAP,...", help="Names, files or folders. By default, the bundled maps."),
    ] = None,
    seed: Annotated[int, _what(metavar="N", help="Another number gives other games.")] = 0,
    seats: Annotated[
        int | None, _what(metavar="N", help="Players in a game. By default, the fewest.")
    ] = None,
    options: Annotated[
        list[str] | None,
        _what("--option", metavar="NAME=NUMBER", help="One of the game's own options."),
    ] = None,
    transport: Annotated[
        _Link | None, _what(help="By default, the fastest link that both bots speak.")
    ] = None,
    jobs: Annotated[
        int | None,
        _where(metavar="N", min=1, max=1024, help="Games at once: by default, one a core."),
    ] = None,
    broker: Annotated[
        str | None, _where(metavar="URL", help="Play on this broker's workers, and not here.")
    ] = None,
    results: Annotated[
        Path | None,
        _where(metavar="FOLDER", readable=False, help="Keep games here, and not in the cache."),
    ] = None,
    keep_replays: Annotated[Keep, _where(help="Whose replays to keep.")] = Keep.LOSSES,
    game_name: GameOption = "soup",
    as_json: JsonOption = False,
    sandbox: SandboxOption = SandboxMode.AUTO,
    no_limits: NoLimitsOption = False,
    limits: LimitOption = None,
) -> None:
    """Tell whether NEW is stronger than OLD, from pairs of games with the sides swapped."""
    from floodline.arena import Transport, check_seat_count
    from floodline.bundles.cache import cache_folder
    from floodline.compare.plan import Plan
    from floodline.compare.report import report_on
    from floodline.compare.run import Run
    from floodline.compare.schedule import Schedule, find_boards
    from floodline.compare.store import Store
    from floodline.compare.text import describe
    from floodline.games import find_game
    from floodline.sandbox import Mode

    if len(bots) < 2:
        raise InputError("compare takes a bot and at least one opponent: floodline compare NEW OLD")
    if history is not None and (sprt or gate):
        raise InputError(
            "--history plays the same games at every commit; leave out --sprt and --gate"
        )
    if broker is not None and jobs:
        raise InputError("with --broker no game is played here; give --jobs to `floodline worker`")
    if not 1 <= margin <= 400:
        raise InputError(f"--margin must be from 1 to 400 Elo, not {margin:g}")
    game = find_game(game_name)
    seats = game.seat_counts[0] if seats is None else seats
    check_seat_count(game, seats)
    boards = find_boards(game, maps or (), seats, _warn)
    plan = Plan(
        schedule=Schedule(game, boards, seed, read_pairs("--option", options, int)),
        seats=seats,
        pairs=math.ceil((games or (_MOST_SPRT_GAMES if sprt else _USUAL_GAMES)) / seats),
        is_sequential=sprt,
        margin_elo=margin,
        transport=Transport(transport) if transport else None,
        terms=terms_for(game, limits, no_limits),
        sandbox=Mode(sandbox),
    )
    trials, commits = _enter(bots, history, plan)
    if broker is None:
        protection_for(sandbox)
        _check_toolchains(trials)
    began = monotonic()
    with contextlib.closing(Store(results or cache_folder() / "compare")) as store:
        run = Run(trials, store, keep_replays, is_history=history is not None)
        stop = _play(run, broker, jobs)
    report = report_on(run, commits, monotonic() - began)
    typer.echo(json.dumps(report.to_json()) if as_json else describe(report))
    _exit(report, stop, gate)


def _warn(line: str) -> None:
    typer.echo(f"warning: {line}", err=True)


def _enter(
    bots: list[str], history: str | None, plan: "Plan"
) -> tuple[list["Trial"], list["Commit"]]:
    from floodline.compare.bots import distinct, load_bots
    from floodline.compare.history import read_history
    from floodline.compare.trial import Trial

    game = plan.schedule.game.name
    if history is None:
        bot, *opponents = load_bots(bots, game)
        if any(bot.digest == opponent.digest for opponent in opponents):
            _warn(f"{bot.name} is playing a bot whose files are the same as its own")
        return [Trial(bot, distinct(opponents, _warn), plan)], []
    opponents = distinct(load_bots(bots[1:], game), _warn)
    commits = read_history(bots[0], history, game, lambda bot: Trial(bot, opponents, plan))
    return list(dict.fromkeys(commit.trial for commit in commits if commit.trial)), commits


def _check_toolchains(trials: list["Trial"]) -> None:
    from floodline.bundles import check_toolchain

    for bundle in (trials[-1].bot, *trials[-1].opponents):
        # What is wrong with a bot itself comes out, with the compiler's words, when it is built.
        with contextlib.suppress(InputError):
            check_toolchain(bundle)


def _play(run: "Run", broker: str | None, jobs: int | None) -> BaseException | None:
    """Returns what stopped it early, if there is still something to report."""
    from floodline.compare.progress import ProgressDisplay
    from floodline.runner import open_runner

    with ProgressDisplay(run) as shown, open_runner(broker, jobs=jobs, notify=shown.say) as runner:
        try:
            run.play(runner, shown.update)
        except (KeyboardInterrupt, HostError) as stop:
            return stop
    return None


def _exit(report: "Report", stop: BaseException | None, gate: Gate | None) -> None:
    if isinstance(stop, KeyboardInterrupt):
        raise typer.Exit(128 + signal.SIGINT)
    if stop:
        raise stop
    # The games that are missing may be just those that one bot loses.
    if report.abandoned and (gate or not report.pairs):
        raise HostError("some games could not be played, so this run proves nothing")
    if not report.pairs:
        raise InputError("the bot builds at none of these commits")
    if gate and not report.passes(gate):
        typer.echo(f"floodline: {report.bot} has not been shown to be {gate}", err=True)
        raise typer.Exit(_GATE_CLOSED)
