"""Telling a starter kit's bot from one written for an SDK."""

import pytest

from floodline.bundles import Bundle, load_bundle, transports_of
from tests.bundles.packing import RUN, bundle_of, folder_of, refusal

KIT = {"MyBot.py": "import hlt\n", "hlt/__init__.py": ""}
STDIO = 'transport = "stdio"\n'


@pytest.mark.parametrize(
    ("files", "run"),
    [
        (KIT, ("python3", "./MyBot.py")),
        ({f"kit/{name}": content for name, content in KIT.items()}, ("python3", "./MyBot.py")),
        ({**KIT, "bot.toml": 'exclude = ["notes"]'}, ("python3", "./MyBot.py")),
        ({**KIT, "MyBot.js": "", "bot.toml": 'main = "mybot.js"'}, ("node", "./MyBot.js")),
        ({**KIT, "Old.py": "", "bot.toml": STDIO + 'main = "Old.py"'}, ("python3", "./Old.py")),
        ({"raider.py": "", "bot.toml": STDIO}, ("python3", "./raider.py")),
        ({**KIT, "bot.toml": STDIO + 'run = ["./own"]'}, ("./own",)),
    ],
)
def test_a_bot_for_standard_input_is_recognised_and_stays_so_when_zipped(files, run):
    bundle = bundle_of(files)
    assert (bundle.manifest.run, transports_of(bundle)) == (run, ("stdio",))
    assert Bundle.from_zip(bundle.to_zip(), bundle.name) == bundle


@pytest.mark.parametrize(
    "files",
    [
        {"MyBot.py": RUN},
        {"MyBot.py": "from floodline_sdk.soup import *\nfrom plans import run"},
        {"MyBot.cpp": '#include "floodline/soup.hpp"\nint main() {}'},
        {"MyBot.java": "class MyBot {}", "RobotPlayer.java": "class RobotPlayer {}"},
        {**KIT, "bot.toml": 'transport = "grpc"'},
        {"bot.py": RUN, "old/MyBot.py": "import hlt"},
    ],
)
def test_the_name_alone_does_not_make_a_kit(files):
    assert bundle_of(files).manifest.run == ()


def test_a_compiled_kit_leaves_out_earlier_bots_and_sources_that_it_includes():
    files = {"MyBot.cpp": '#include "plan.cpp"', "Old.cpp": "int main() {}", "v1/MyBot.cpp": ""}
    files |= dict.fromkeys(["plan.cpp", "hlt/log.cpp", "v1/hlt/log.cpp"], "")
    sources = [word for word in bundle_of(files).manifest.build if word.endswith(".cpp")]
    assert sources == ["./MyBot.cpp", "./hlt/log.cpp"]


def test_two_kits_in_one_folder_are_not_guessed_between():
    message = refusal(bundle_of, {**KIT, "MyBot.js": ""})
    assert "which of MyBot.js, MyBot.py is the bot" in message


@pytest.mark.parametrize("files", [KIT, {"MyBot.js": "", "hlt/index.js": ""}])
def test_naming_the_entry_is_the_same_as_naming_its_folder(files, tmp_path):
    folder = folder_of(files, tmp_path / "raider")
    assert load_bundle(f"{folder}/{min(files)}") == load_bundle(folder)
