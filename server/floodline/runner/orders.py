"""A match as it travels to the process that plays it: JSON, with bots and map named by hash."""

import hashlib
import json
import typing
from collections.abc import Mapping
from dataclasses import asdict, dataclass, is_dataclass
from typing import Any, Self

from floodline.arena import Terms, Transport, check_seat_count
from floodline.games import find_game
from floodline.runner.spec import MatchSpec
from floodline.sandbox import Mode


@dataclass(frozen=True)
class SeatOrder:
    name: str
    digest: str
    transport: Transport | None


@dataclass(frozen=True)
class Order:
    id: str
    game: str
    rules_version: int
    map_name: str
    map_digest: str
    seed: int
    options: dict[str, int]
    seats: tuple[SeatOrder, ...]
    terms: Terms
    sandbox: Mode

    @classmethod
    def of(cls, spec: MatchSpec) -> Self:
        """Raises `InputError` for an unknown game or a wrong number of seats."""
        game = find_game(spec.game)
        check_seat_count(game, len(spec.seats))
        return cls(
            id=spec.id,
            game=game.name,
            rules_version=game.rules_version,
            map_name=spec.setup.map_name,
            map_digest=map_digest(spec.setup.map),
            seed=spec.setup.seed,
            options=dict(spec.setup.options),
            seats=tuple(
                SeatOrder(seat.bundle.name, seat.bundle.digest, seat.transport)
                for seat in spec.seats
            ),
            terms=spec.terms or Terms.for_game(game),
            sandbox=spec.sandbox,
        )

    @property
    def digests(self) -> set[str]:
        """Of the files that it cannot be played without."""
        return {self.map_digest, *(seat.digest for seat in self.seats)}

    def encode(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def decode(cls, text: str | bytes) -> "Order":
        """Raises `KeyError`, `TypeError` or `ValueError` for what `encode` did not write."""
        order: Order = _rebuilt(cls, json.loads(text))
        return order


def map_digest(map: bytes) -> str:
    return hashlib.sha256(map).hexdigest()


def file_of(spec: MatchSpec, digest: str) -> bytes:
    """The bot, as a zip, or the map that has this digest."""
    bundles = {seat.bundle.digest: seat.bundle for seat in spec.seats}
    return bundles[digest].to_zip() if digest in bundles else spec.setup.map


def _rebuilt(kind: Any, value: Any) -> Any:
    """The reverse of `asdict`, led by annotations, so that a new limit needs no change here."""
    options = typing.get_args(kind)
    if type(None) in options:
        return None if value is None else _rebuilt(options[0], value)
    if typing.get_origin(kind) is tuple:
        return tuple(_rebuilt(options[0], each) for each in value)
    if isinstance(kind, type) and is_dataclass(kind):
        if not isinstance(value, Mapping):
            raise TypeError(f"{kind.__name__} must be an object")
        kinds = typing.get_type_hints(kind)
        return kind(**{name: _rebuilt(kinds[name], each) for name, each in value.items()})
    return kind(value)
