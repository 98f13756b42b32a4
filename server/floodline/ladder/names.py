"""Names that people choose."""

import unicodedata

from floodline.errors import InputError

# Persian and Indic spelling, and compound emoji, need these two invisible characters.
_JOINERS = dict.fromkeys([0x200C, 0x200D])


def tidy_name(typed: str, what: str, longest: int = 40) -> str:
    """Any visible text will do. Whatever shows a name must treat it as text."""
    name = " ".join(unicodedata.normalize("NFC", typed[: 10 * longest]).split())
    if not name_key(name):
        raise InputError(f"{what} is empty")
    if len(name) > longest or len(typed) > 10 * longest:
        raise InputError(f"{what} is longer than {longest} characters")
    if not name.translate(_JOINERS).isprintable():
        raise InputError(f"{what} has a control or invisible character: {name!a}")
    return name


def tidy_label(typed: str) -> str:
    return tidy_name(typed, "the label", longest=80) if typed.strip() else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or the width of their letters."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_JOINERS).split())
