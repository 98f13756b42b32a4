"""The parts of a Celery worker that are ours: its pool, and its choice of queues."""

import os
from collections.abc import Callable, Set
from typing import Any

from celery import bootsteps
from celery.concurrency.thread import TaskPool

from floodline.runner.broker.tasks import queue_named

_FOLLOW_SECONDS = 0.25


class WakingPool(TaskPool):
    """Threads, as each only waits for a table's process.

    Celery's loop does not notice a thread coming free until its next timer, so this wakes it.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._woken, self._wake = os.pipe()

    def register_with_event_loop(self, loop: Any) -> None:
        loop.add_reader(self._woken, os.read, self._woken, 4096)

    def on_apply(self, *arguments: Any, **options: Any) -> Any:
        result = super().on_apply(*arguments, **options)
        result.f.add_done_callback(lambda _: os.write(self._wake, b"."))
        return result


def following(queues: Callable[[], Set[str]]) -> type[bootsteps.StartStopStep]:
    """A consumer's step that keeps it subscribed to `queues()`. It restarts with the connection."""

    class Following(bootsteps.StartStopStep):
        requires = ("celery.worker.consumer.tasks:Tasks",)
        _timer: Any = None

        def start(self, parent: Any) -> None:
            self._timer = parent.timer.call_repeatedly(
                _FOLLOW_SECONDS, _follow, (parent.task_consumer, set(), queues)
            )

        def stop(self, parent: Any) -> None:
            if self._timer:
                self._timer.cancel()

    return Following


def _follow(consumer: Any, subscribed: set[str], queues: Callable[[], Set[str]]) -> None:
    wanted = queues()
    for name in subscribed - wanted:
        consumer.cancel_by_queue(name)
        subscribed.remove(name)
    for name in wanted - subscribed:
        consumer.add_queue(queue_named(name))
        consumer.consume()
        subscribed.add(name)
