"""How strong the bundled bots are, in real matches: `python -m tests.benchmarks.opponents`.

The official maps are those under $FLOODLINE_SOUP_DATA/maps/official, if it has any.
"""

import argparse
import json
import random
import sys
import tempfile
from dataclasses import asdict, dataclass, replace
from itertools import permutations
from pathlib import Path

from floodline.arena import play_match
from floodline.errors import InputError
from floodline.games.soup.maps import bundled_maps, load_map
from floodline.games.soup.pieces import HQ
from tests.corpus import SOUP_DATA
from tests.matches import match_of, quitter, seat_for

BOTS = ("rush", "turtle", "economy")
PARTS = ("starter", "flood", "league")
IDLE = "idle"
STANDING_IN = 2500
LEAST_WINS, MOST_CUT_OFF = 0.95, 0.01


@dataclass(frozen=True)
class Side:
    """How a game went for one of its bots."""

    bot: str
    opponent: str
    map: str
    seat: int
    won: bool
    rounds: int
    faults: int
    turns: int
    cut_off: int
    used_ms: float
    income_ms: float


def choose_maps(names):
    """Shuffled, so that a run which is stopped early has played a fair sample."""
    official = {path.stem: str(path) for path in sorted(SOUP_DATA.glob("maps/official/*.map20"))}
    sets = {"bundled": [*bundled_maps()], "official": [*official]}
    sets["all"] = sets["bundled"] + sets["official"]
    chosen = list(dict.fromkeys(map for name in names for map in sets.get(name, [name])))
    random.Random(2020).shuffle(chosen)
    return {name: load_map(official.get(name, name)) for name in chosen}


def pairings(parts, bots):
    if "starter" in parts:
        yield from (pair for bot in bots for pair in ((bot, "starter"), ("starter", bot)))
    if "flood" in parts and "turtle" in bots:
        yield "turtle", IDLE
    if "league" in parts:
        yield from permutations(bots, 2)


def with_high_hq(soup_map, seat):
    (hq,) = (body for body in soup_map.bodies if body.type is HQ and body.team == seat)
    elevation = soup_map.elevation.copy()
    elevation[hq.y, hq.x] = 1_000_000
    return replace(soup_map, elevation=elevation)


def play(pair, name, soup_map):
    if IDLE in pair:
        soup_map = with_high_hq(soup_map, pair.index(IDLE))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        seats = [quitter(folder, STANDING_IN + 1) if b == IDLE else seat_for(b) for b in pair]
        result = play_match(match_of(folder, seats, map=soup_map))
    for number, seat in enumerate(result.seats):
        cpu = {
            field: sum(getattr(use, field) for use in seat.cpu.values())
            for field in ("turns", "cut_off", "used_ms", "income_ms")
        }
        outcome = {"won": seat.rank == 1, "rounds": result.rounds, "faults": len(seat.faults)}
        yield Side(pair[number], pair[1 - number], name, number, **outcome, **cpu)


def total(sides, field):
    return sum(getattr(side, field) for side in sides)


def report_starter(sides, bot):
    wins, faults = total(sides, "won"), total(sides, "faults")
    cut_off = total(sides, "cut_off") / total(sides, "turns")
    print(
        f"{bot} against starter: won {wins} of {len(sides)} (target: {LEAST_WINS:.0%}), "
        f"{faults} faults (target: 0), {cut_off:.3%} of turns cut off (target: under "
        f"{MOST_CUT_OFF:.0%}), {total(sides, 'used_ms') / total(sides, 'income_ms'):.1%} of its "
        f"CPU income used, {total(sides, 'rounds') / len(sides):.0f} rounds on average"
    )
    for side in sides:
        if side.faults or not side.won:
            what = "had faults" if side.won else "lost"
            print(f"    {what} on {side.map} as team {'AB'[side.seat]}")
    return wins >= LEAST_WINS * len(sides) and not faults and cut_off < MOST_CUT_OFF


def report_flood(sides):
    fallen = [side for side in sides if side.rounds <= STANDING_IN]
    standing = len(sides) - len(fallen)
    print(f"turtle stood in round {STANDING_IN} on {standing} of {len(sides)} maps (target: most)")
    for side in fallen:
        print(f"    the game on {side.map} ended in round {side.rounds}")
    return standing > len(fallen)


def report_league(games):
    print(f"\n{'wins of':10}" + "".join(f"{'against ' + bot:>18}" for bot in BOTS))
    for bot in BOTS:
        rows = [games.get((bot, other), []) for other in BOTS]
        cells = [f"{total(sides, 'won')} of {len(sides)}" if sides else "" for sides in rows]
        print(f"{bot:10}" + "".join(f"{cell:>18}" for cell in cells))
    faults = sum(total(games.get(pair, []), "faults") for pair in permutations(BOTS, 2))
    print(f"{faults} faults (target: 0)")
    return not faults


def report(sides):
    """Says whether every target was met."""
    games = {}
    for side in sides:
        games.setdefault((side.bot, side.opponent), []).append(side)
    met = [report_starter(games[bot, "starter"], bot) for bot in BOTS if (bot, "starter") in games]
    if ("turtle", IDLE) in games:
        met.append(report_flood(games["turtle", IDLE]))
    if any(pair in games for pair in permutations(BOTS, 2)):
        met.append(report_league(games))
    return all(met)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--maps", nargs="+", default=["terraces"], help="names, files, bundled, official or all")
    add("--parts", nargs="+", default=PARTS[:2], choices=PARTS)
    add("--bots", nargs="+", default=BOTS, choices=BOTS)
    add("--log", type=Path, help="keeps results, to carry on from; delete it if a bot changes")
    add("--report", action="store_true", help="play nothing, and report on what the log has")
    options = parser.parse_args()
    try:
        maps = choose_maps(options.maps)
    except InputError as error:
        parser.error(str(error))
    log = options.log
    lines = log.read_text().splitlines() if log and log.exists() else []
    sides = [Side(**json.loads(line)) for line in lines]
    done = {(side.map, side.bot, side.opponent) for side in sides if side.seat == 0}
    pairs = [] if options.report else list(pairings(options.parts, options.bots))
    for name, pair in ((name, pair) for name in maps for pair in pairs):
        if (name, *pair) not in done:
            game = list(play(pair, name, maps[name]))
            sides += game
            winner = next(side for side in game if side.won)
            news = f"{name}: {' v '.join(pair)}: {winner.bot} in round {winner.rounds}"
            print(news, file=sys.stderr)
            if log:
                with log.open("a") as file:
                    file.write("".join(json.dumps(asdict(side)) + "\n" for side in game))
    if not sides:
        parser.error("there are no games to report on")
    return 0 if report(sides) else 1


if __name__ == "__main__":
    sys.exit(main())
