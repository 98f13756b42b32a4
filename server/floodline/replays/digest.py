"""The fingerprint of a game."""

import hashlib


class Digest:
    """Chained over every round's game state: equal for equal games, however they were played."""

    def __init__(self) -> None:
        self._chain = b""

    def add(self, state: bytes) -> None:
        self._chain = hashlib.sha256(self._chain + state).digest()

    def __str__(self) -> str:
        return self._chain.hex()
