"""Why the ladder says no. Plain `InputError` is a malformed request; `HostError` is our fault."""

from floodline.errors import HostError, InputError


class UnauthenticatedError(InputError):
    """There is no token, or it is unknown or revoked."""


class ForbiddenError(InputError):
    """The caller is known, and may not do this."""


class NotFoundError(InputError):
    """There is no such thing, or none that the caller may know of."""


class ConflictError(InputError):
    """The request is sound, but not as things stand."""


class RateLimitError(InputError):
    def __init__(self, message: str, retry_seconds: int) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class DiskFullError(HostError):
    """What was being saved was not, and what had been saved is unharmed."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"the server's disk is full, so {what} could not be saved; "
            "the organiser must free some space"
        )
