"""What every runner promises."""

import queue
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Self

from floodline.errors import HostError
from floodline.runner.outcomes import Outcome
from floodline.runner.spec import MatchSpec

TRIES = 3
"""How often hosts may fail a match before it is abandoned."""

Notify = Callable[[str], None]
"""Hears, from any thread, a line about trouble that the runner is dealing with."""


class Runner(ABC):
    """Plays matches, starting them about in the order given. Any thread may call any method.

    Each submitted match has exactly one outcome, unless the runner is closed first.
    """

    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._outcomes: queue.SimpleQueue[Outcome | HostError | None] = queue.SimpleQueue()

    @property
    @abstractmethod
    def slots(self) -> int:
        """How many matches can be played at once, at present. With a broker it may be 0.

        Keep a few more than this submitted, and no slot waits for work.
        """

    @abstractmethod
    def submit(self, spec: MatchSpec) -> None:
        """Returns at once. Raises `InputError` for an unknown game or a wrong number of seats."""

    @abstractmethod
    def playing(self) -> frozenset[str]:
        """The ids of the matches that have been started and have not ended."""

    def stranded(self) -> frozenset[str]:
        """The ids of the matches that every present worker refuses. They wait, and use no slot."""
        return frozenset()

    def collect(self, timeout: float | None = None) -> Outcome | None:
        """The next outcome. None if `timeout` seconds pass, or the runner is closed and empty.

        Raises `HostError` if the runner itself has broken down.
        """
        try:
            outcome = self._outcomes.get(timeout=timeout)
        except queue.Empty:
            return None
        if not isinstance(outcome, Outcome):
            self._outcomes.put(outcome)  # For every other caller, now or later.
        if isinstance(outcome, HostError):
            raise outcome
        return outcome

    def close(self) -> None:
        """Stops the unfinished matches, which get no outcome, and leaves no process behind."""
        self._stop()
        self._outcomes.put(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @abstractmethod
    def _stop(self) -> None:
        """May be called more than once."""

    def _start_thread(self, job: Callable[[], None]) -> threading.Thread:
        """If `job` raises, collectors hear of it, and do not wait for ever."""

        def run() -> None:
            try:
                job()
            except Exception as error:
                self._outcomes.put(HostError(f"the runner has broken down: {error!r}"))
                raise

        thread = threading.Thread(target=run, name="runner", daemon=True)
        thread.start()
        return thread

    def _report_failure(self, id: str, reasons: list[str]) -> None:
        sequel = "trying again" if len(reasons) < TRIES else f"giving up after {TRIES} tries"
        self._notify(f"match {id} failed: {reasons[-1]}; {sequel}")
