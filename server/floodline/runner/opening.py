"""Choosing a runner."""

import logging

from floodline.runner.interface import Notify, Runner
from floodline.runner.local import LocalPool, usable_cores

_log = logging.getLogger("floodline.runner")


def open_runner(
    broker: str | None = None, *, jobs: int | None = None, notify: Notify = _log.warning
) -> Runner:
    """The workers behind the URL `broker`, or else `jobs` processes here: by default, one a core.

    Raises `InputError` for a bad URL or password, and `HostError` if the broker cannot be reached.
    Later outages are waited out.
    """
    if broker is None:
        return LocalPool(jobs or usable_cores(), notify)
    from floodline.runner.broker.address import Address
    from floodline.runner.broker.remote import RemotePool

    return RemotePool(Address.parse(broker), notify)
