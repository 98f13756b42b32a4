"""Write bots for Floodline in Python.

A bot is a file with a function `run`, which is called once for each robot. Each game has a module
of its own, such as `floodline_sdk.soup`.
"""

from floodline_sdk._attach import attach

__all__ = ["attach"]
