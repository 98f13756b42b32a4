"""However a bot is packed, it is the same bot."""

import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from floodline.bundles import Bundle, load_bundle
from floodline.errors import InputError
from tests.bundles.packing import BOT, RUN, LinkTo, bundle_of, commit, encoded, folder_of, zip_of


def renamed(rename):
    return {rename(name): content for name, content in BOT.items()}


def rewritten(rewrite):
    return {name: rewrite(text) if isinstance(text, str) else text for name, text in BOT.items()}


WRAPPED = renamed(lambda name: f"Mon équipe (1)/{name}")
PACKINGS = {
    "clean": BOT,
    "a wrapper folder": WRAPPED,
    "two wrapper folders": renamed(lambda name: f"entry/final/{name}"),
    "a folder named bot": renamed(lambda name: f"bot/{name}"),
    "a wrapper beside a readme": {**WRAPPED, "README.md": "Our entry"},
    "macOS": {**WRAPPED, "__MACOSX/x/._bot.py": b"\0\5", ".DS_Store": b"\0", "._nav.py": b"\0"},
    "Windows": {**BOT, "Thumbs.db": b"\0", "tables/desktop.ini": "", "nav.py:Zone.Identifier": ""},
    "an editor's files": {**BOT, ".idea/x.xml": "", "bot.py~": "", "__pycache__/nav.pyc": b"\0"},
    "a virtual environment": {
        **BOT,
        "my env/pyvenv.cfg": "home = /usr/bin",
        "my env/bin/python": LinkTo("/usr/bin/python3"),
        "my env/lib/site.py": RUN,
    },
    "build output": {**BOT, "target/CACHEDIR.TAG": "", "target/x": "", "node_modules/x/x.js": ""},
    "replays": {**BOT, "replays/last": b"\x1f\x8b"},
    "backslashes": renamed(lambda name: f"mine/{name}".replace("/", "\\")),
    "decomposed accents": renamed(lambda name: unicodedata.normalize("NFD", name)),
    "capitals": renamed(lambda name: name if "/" in name else name.upper()),
    "title case": renamed(lambda name: name if "/" in name else name.capitalize()),
    "CRLF": rewritten(lambda text: text.replace("\n", "\r\n")),
    "a BOM": rewritten(lambda text: text.encode("utf-8-sig")),
    "UTF-16": rewritten(lambda text: text.replace("\n", "\r\n").encode("utf-16")),
    "a link inside": {**BOT, "nav.py": LinkTo(".old/nav.py"), ".old/nav.py": BOT["nav.py"]},
}


def as_zip(files, folder):
    (folder / "My Bot.ZIP").write_bytes(zip_of(files))
    return str(folder / "My Bot.ZIP")


def as_revision(files, folder):
    return f"{commit(files, folder)}@HEAD"


@pytest.mark.parametrize("pack", [folder_of, as_zip, as_revision])
@pytest.mark.parametrize("packing", PACKINGS)
def test_every_packing_gives_the_clean_bot(packing, pack, tmp_path):
    bundle = load_bundle(pack(PACKINGS[packing], tmp_path))
    assert bundle.files == {name: encoded(content) for name, content in BOT.items()}
    assert bundle.digest == bundle_of(BOT).digest


def test_a_repository_left_inside_is_no_part_of_the_bot(tmp_path):
    assert load_bundle(commit(BOT, tmp_path)).digest == bundle_of(BOT).digest


def test_a_lone_file_is_the_same_bot_by_any_name(tmp_path):
    folder_of({"Mon robot é.PY": RUN}, tmp_path)
    bundle = load_bundle(str(tmp_path / "Mon robot é.PY"))
    assert (bundle.name, bundle.digest) == ("Mon robot é", bundle_of({"bot.py": RUN}).digest)


def test_names_in_utf8_are_understood_when_the_zip_does_not_say_so():
    unflagged = zip_of({"clXXs.txt": "", "bot.py": RUN}).replace(b"XX", "é".encode())
    assert set(Bundle.from_zip(unflagged, "mine").files) == {"clés.txt", "bot.py"}


def test_a_zip_may_list_its_folders():
    assert bundle_of({"./": "", "empty/": "", "Mon équipe (1)/": "", **WRAPPED}) == bundle_of(BOT)


@pytest.mark.parametrize("name", ["table.bin", "table", "table.txt"])
def test_binary_files_are_never_altered(name):
    content = b"\xef\xbb\xbf\r\n" + (b"\0" if name.endswith(".txt") else b"")
    assert bundle_of({"bot.py": RUN, name: content}).files[name] == content


def test_a_module_imported_with_capitals_keeps_them():
    files = {"main.py": "from Bot import run\n", "Bot.py": RUN}
    assert set(bundle_of(files).files) == set(files)


def test_a_bot_with_its_own_command_keeps_its_libraries_and_what_it_runs():
    files = {"bot.toml": 'run = ["out/bot"]', "node_modules/x.js": "", "out/CACHEDIR.TAG": ""}
    assert set(bundle_of(files).files) == set(files)


def test_excluded_files_are_left_out_unread():
    manifest = 'exclude = ["*.png", "./notes/", "data/raw"]'
    kept = {"bot.toml": manifest, "bot.py": RUN, "data/notes/x": "", "raw": ""}
    excluded = {"data/a.png": "", "notes/x": LinkTo("/etc"), "data/raw/x": ""}
    assert set(bundle_of(kept | excluded).files) == set(kept)


@pytest.mark.parametrize(
    "other",
    [{"a": "1", "b": "3"}, {"a": "1", "c": "2"}, {"a": "12", "b": ""}, {"A": "1", "b": "2"}],
)
def test_other_contents_or_names_make_another_bot(other):
    assert bundle_of(other).digest != bundle_of({"a": "1", "b": "2"}).digest


def test_the_digest_is_the_same_in_every_release():
    assert (
        bundle_of(BOT).digest == "f8e0044bf3c0fd3f3c971c48119f712689c52bfa451dd39be1d8699cc5a5a882"
    )


NAMES = ["bot", "Bot.py", "bot.py", "NAV.PY", "BOT.toml", "README.md", ".git", "replays", "e\u0301"]
PATHS = st.lists(st.sampled_from([*NAMES, "CACHEDIR.TAG"]), min_size=1, max_size=3).map("/".join)
CONTENTS = st.sampled_from(
    [b"", b"import nav\r\r\n", b"\xef\xbb\xbf\xef\xbb\xbf#!\r", b"\xff\xfea\0", b'run = ["x"]']
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.dictionaries(PATHS, CONTENTS, min_size=1, max_size=5))
@example({"bot/bot": b"", "old/BOT.toml/CACHEDIR.TAG": b""})
def test_a_bundle_survives_being_shipped(files):
    try:
        bundle = bundle_of(files)
    except InputError:
        return
    assert Bundle.from_zip(bundle.to_zip(), bundle.name) == bundle
