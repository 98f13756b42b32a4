"""Rate limits, counted from the rows they limit. Writers take turns, so bursts gain nothing."""

import math
from datetime import datetime, timedelta

from sqlalchemy import Select
from sqlalchemy.orm import Session

from floodline.ladder.refusals import RateLimitError

_WINDOW = timedelta(hours=1)


def check_hourly_limit(
    session: Session, now: datetime, times: Select[datetime], most: int, what: str
) -> None:
    """`times` selects when each earlier one happened. Call it in the transaction that adds one."""
    time = times.selected_columns[0]
    recent = times.where(time > now - _WINDOW).order_by(time.desc())
    if oldest := session.scalar(recent.offset(most - 1).limit(1)):
        seconds = math.ceil((oldest + _WINDOW - now).total_seconds())
        wait = f"{math.ceil(seconds / 60)} min"
        raise RateLimitError(f"the limit on {what} is {most} an hour; try again in {wait}", seconds)
