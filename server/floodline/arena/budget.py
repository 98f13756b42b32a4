"""How much CPU time an agent may use."""

from dataclasses import dataclass

NS_PER_MS = 1_000_000


@dataclass(frozen=True)
class Budget:
    income_ms: float = 5
    """What an agent's bank gains each round, times its compute share."""
    capacity_ms: float = 200
    """The most that the bank saves up, and what it opens with."""
    startup_ms: float = 3000
    """A separate allowance, which ends with the agent's first message."""


class Bank:
    """One agent's CPU time, in nanoseconds. A debt is a negative balance."""

    __slots__ = ("_filled_in", "balance", "capacity", "income")

    def __init__(self, budget: Budget, compute_share: float, warm_up_ms: float, round: int) -> None:
        self.income = int(budget.income_ms * compute_share * NS_PER_MS)
        self.capacity = int(budget.capacity_ms * NS_PER_MS)
        self.balance = self.capacity + int(warm_up_ms * NS_PER_MS)
        self._filled_in = round

    def fill(self, round: int) -> int:
        """Adds the income of each round since the last call, and returns the balance."""
        if self.balance < self.capacity:
            earned = self.income * (round - self._filled_in)
            self.balance = min(self.balance + earned, self.capacity)
        self._filled_in = round
        return self.balance
