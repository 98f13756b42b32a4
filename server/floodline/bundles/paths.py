"""Matches a path that somebody typed to a file that a bot has."""

from collections.abc import Iterable

from floodline.bundles.sources.tree import clean_path


def find_file(paths: Iterable[str], typed: str) -> str | None:
    """The path that `typed` means, forgiving `./`, backslashes and another letter case.

    Raises `InputError` if `typed` leads outside the bot.
    """
    wanted = clean_path(typed)
    alike = [path for path in paths if path.casefold() == wanted.casefold()]
    if wanted in alike:
        return wanted
    return alike[0] if len(alike) == 1 else None
