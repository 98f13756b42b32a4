"""The games that Floodline hosts."""

from floodline.errors import InputError
from floodline.games.interface import Game
from floodline.games.soup.game import Soup

GAMES: dict[str, Game] = {game.name: game for game in [Soup()]}


def find_game(name: str) -> Game:
    if name.lower() not in GAMES:
        raise InputError(f"there is no game called {name!r}; the games are: {', '.join(GAMES)}")
    return GAMES[name.lower()]
