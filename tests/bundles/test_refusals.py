"""What is unsafe, damaged or too big is refused in one line."""

import os
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floodline.bundles import Bundle, limits, load_bundle
from floodline.errors import InputError
from tests.bundles.packing import BOT, RUN, LinkTo, bundle_of, commit, folder_of, refusal, zip_of


@pytest.mark.parametrize(
    "path", ["../x.py", "a/../../x", "/tmp/x", "..\\x", "C:\\x", ".git/../../x"]
)
def test_a_path_that_leaves_the_zip_is_refused(path):
    assert f"{path} leads outside the bot" in refusal(bundle_of, {"bot.py": RUN, path: ""})


@pytest.mark.parametrize("absolute", [True, False])
@pytest.mark.parametrize("kind", ["zip", "folder", "revision"])
def test_a_link_that_leaves_the_bot_is_refused(kind, absolute, tmp_path):
    (tmp_path / "secret").write_text("the map")
    files = {"bot.py": RUN, "data": LinkTo(str(tmp_path / "secret") if absolute else "../secret")}
    load = {
        "zip": lambda: bundle_of(files),
        "folder": lambda: load_bundle(folder_of(files, tmp_path / "bot")),
        "revision": lambda: load_bundle(commit(files, tmp_path / "bot") + "@HEAD"),
    }[kind]
    assert "data is a link that leads outside the bot" in refusal(load)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a": LinkTo("b"), "b": LinkTo("a")}, "is a link in a loop"),
        ({"a": LinkTo("gone")}, "a is a link to gone, which is not there"),
        ({"bot.py": RUN, "again": LinkTo(".")}, "is nested over 32 deep"),
        ({"bot.py": RUN, "a/" * 33 + "x": ""}, "is nested over 32 deep"),
        ({"a/" * 5000 + "x": ""}, "is nested over 32 deep"),
        ({"x" * 256: ""}, "is too long"),
        ({"\x1b]0;owned\x07.py": ""}, r"\x1b]0;owned\x07.py is not printable"),
        ({"a/x": "", "a\\x": ""}, "a/x is there twice"),
        ({"a": "", "a/x": ""}, "a is there twice"),
        ({"bot.toml": "", "Bot.toml": ""}, "both Bot.toml and bot.toml"),
        ({"bot.toml/x": ""}, "bot.toml is a folder"),
        ({".DS_Store": ""}, "it holds no files"),
        ({str(n): "" for n in range(limits.MAX_FILES + 1)}, "over 10,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tree_that_cannot_be_a_bot_is_refused(files, words):
    assert words in refusal(bundle_of, files)


def test_links_cannot_multiply_a_small_zip_without_end():
    links = {f".{n}/{side}": LinkTo(f"../.{n + 1}") for n in range(30) for side in "ab"}
    files = {"bot.py": RUN, "start": LinkTo(".0"), **links, ".30/x": ""}
    assert "over 10,000 files" in refusal(bundle_of, files)


def test_a_folder_past_the_size_limit_is_refused_naming_its_largest_part(tmp_path):
    folder = folder_of({"bot.py": RUN, "games/old": ""}, tmp_path)
    os.truncate(tmp_path / "games/old", 100 * limits.MEGABYTE)
    assert "100.0 MB (the largest part is games), and the limit is 64" in refusal(
        load_bundle, folder
    )


def claiming(size, data):
    """`data`, a zip of one file, made to say that the file has `size` bytes."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def test_a_zip_that_would_expand_too_far_is_refused():
    bomb = claiming(2**31, zip_of({"zeros": bytes(1000)}))
    assert "2,048.0 MB" in refusal(Bundle.from_zip, bomb, "mine")


def test_a_zip_that_understates_its_expansion_is_refused():
    bomb = claiming(5000, zip_of({"zeros": bytes(4 * limits.MEGABYTE)}))
    assert "zeros is damaged" in refusal(Bundle.from_zip, bomb, "mine")


def test_a_zip_past_the_size_limit_is_refused(tmp_path):
    (tmp_path / "big.zip").touch()
    os.truncate(tmp_path / "big.zip", limits.MAX_ARCHIVE_BYTES + 1)
    assert "the zip is over 128 MB" in refusal(load_bundle, str(tmp_path / "big.zip"))


def test_a_zip_with_too_many_entries_is_refused():
    one = zip_of({".git/x": ""})
    start, end = one.index(b"PK\x01\x02"), one.index(b"PK\x05\x06")
    many = one[:start] + one[start:end] * (limits.MAX_ARCHIVE_ENTRIES + 1) + one[end:]
    assert "over 100,000 entries" in refusal(Bundle.from_zip, many, "mine")


def test_a_zip_with_a_password_is_refused():
    data = bytearray(zip_of({"bot.py": RUN}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert "bot.py is encrypted" in refusal(Bundle.from_zip, bytes(data), "mine")


def test_compression_that_cannot_be_bounded_is_refused():
    data = zip_of({"bot.py": RUN}, zipfile.ZIP_BZIP2)
    assert "pack it with Deflate" in refusal(Bundle.from_zip, data, "mine")


def test_a_pipe_in_a_folder_is_refused_rather_than_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "pipe is a pipe" in refusal(load_bundle, folder_of({"bot.py": RUN}, tmp_path))


WHOLE = zip_of(BOT)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.dictionaries(st.integers(0, len(WHOLE) - 1), st.integers(0, 255), max_size=6))
def test_a_damaged_zip_is_refused_or_yields_no_garbled_file(damage):
    data = bytes(damage.get(at, byte) for at, byte in enumerate(WHOLE))
    try:
        contents = set(Bundle.from_zip(data, "mine").files.values())
    except InputError:
        return
    assert contents <= set(bundle_of(BOT).files.values())
