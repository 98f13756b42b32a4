"""Short real matches of Halite III."""

import textwrap

from floodline.arena import BotSeat, Match, Terms, Transport
from floodline.bundles import build, load_bundle
from floodline.games import GAMES, with_options
from floodline.sandbox import Mode, choose_protection
from tests.bundles.packing import folder_of
from tests.matches import Played

HALITE = GAMES["halite3"]

# `turns()` yields once for each turn, after reading all of it, and the bot prints its answer.
TEXT_BOT = """
import os, sys, time

def opening():
    input()
    players, me = map(int, input().split())
    for _ in range(players):
        input()
    for _ in range(int(input().split()[1])):
        input()
    return players, me

def turns():
    while True:
        turn = int(input())
        for _ in range(PLAYERS):
            for _ in range(sum(map(int, input().split()[1:3]))):
                input()
        for _ in range(int(input())):
            input()
        yield turn

def think(seconds):
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass

PLAYERS, ME = opening()
"""
IDLE = "print('Idle')\nfor _ in turns(): print()"


def text_bot(folder, source=IDLE, **files):
    return folder_of({"MyBot.py": TEXT_BOT + textwrap.dedent(source), **files}, folder)


def sdk_bot(folder, source):
    prelude = "from floodline_sdk.halite3 import *\n"
    return folder_of({"bot.py": prelude + textwrap.dedent(source)}, folder)


def play(folder, *bots, turns=5, map="8", link="direct", shared=False, sandbox="auto", limits=None):
    """A lone bot is given an idle opponent."""
    bots = bots if len(bots) > 1 else (*bots, text_bot(folder / "idle"))
    protection = choose_protection(Mode(sandbox))
    built = [build(load_bundle(str(bot), game=HALITE.name), protection) for bot in bots]
    seats = tuple(BotSeat(bot, Transport(link), shared) for bot in built)
    setup = with_options(HALITE, HALITE.set_up(map, 1, len(bots)), {"turns": turns})
    terms = Terms.for_game(HALITE, limits)
    return Played.of(Match(HALITE, setup, seats, protection, folder / "game.replay", terms))


def ejection(played):
    """The first seat's only fault, which cost it the game."""
    (fault,) = played.faults
    assert [(seat.rank, seat.score) for seat in played.result.seats] == [(2, 0), (1, 5000)]
    return fault
