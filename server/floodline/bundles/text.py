"""Undoes what editors and operating systems do to a text file."""

import codecs
import posixpath
import re

_TEXT_SUFFIXES = frozenset(
    """
    .bash .c .cc .cfg .cjs .clj .cmake .cpp .cs .csv .cts .cxx .dart .ex .exs .go .gradle .h .hh
    .hpp .hs .ini .java .jl .js .json .kt .kts .lock .lua .md .mjs .mk .ml .mod .mts .nim .php .pl
    .pm .properties .proto .py .pyi .rb .rs .rst .scala .sh .sum .swift .tcl .toml .ts .tsv .txt
    .xml .yaml .yml .zig
    """.split()  # noqa: SIM905
)
_MARKS = re.compile(b"(?:%s)*+" % codecs.BOM_UTF8)
_TEXT_NAMES = frozenset({"makefile", "gnumakefile", "license", "readme"})


def plain_text(path: str, content: bytes) -> bytes:
    """`content` with LF line ends and no byte order mark, if it is text; else unchanged.

    Bytes alone cannot tell, since a packed table may well look like text. So a file is text only
    if its name or a `#!` line says so, and it holds no NUL.
    """
    name = posixpath.basename(path).lower()
    named_as_text = name in _TEXT_NAMES or posixpath.splitext(name)[1] in _TEXT_SUFFIXES
    if not named_as_text and not content.startswith((b"#!", codecs.BOM_UTF8 + b"#!")):
        return content
    text = content
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            text = content.decode("utf-16").encode()
        except UnicodeError:
            return content
    if b"\0" in text:
        return content
    return _MARKS.sub(b"", text, count=1).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
