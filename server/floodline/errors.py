"""The two kinds of failure that reach a user as one line, without a traceback."""


class InputError(Exception):
    """A mistake in what the user gave. The message says what, where and what to do."""


class HostError(Exception):
    """The machine could not do its part. Never a bot's fault, and never a result."""
