"""Finding the bot, and its sources, in a Java repository."""

import pytest

from floodline.bundles.failures import MissingToolchainError
from floodline.bundles.java_layout import find_player, sources_in_use, sources_of
from floodline.bundles.java_runtime import Jdk
from floodline.errors import InputError


def players(**packages):
    """Files from `folder="package"`, with __ for a slash."""
    return {
        f"{folder.replace('__', '/')}/RobotPlayer.java": f"package {package};".encode()
        for folder, package in packages.items()
    }


@pytest.mark.parametrize(
    ("source", "class_name"),
    [
        ("package rush;", "rush.RobotPlayer"),
        ("/* package no;\n */\n// package nor;\npackage  team.rush ;", "team.rush.RobotPlayer"),
        ("import battlecode.common.*;", "RobotPlayer"),
    ],
)
def test_a_package_folder_is_known_by_what_it_declares(source, class_name):
    assert find_player({"RobotPlayer.java": source.encode()}, None).class_name == class_name


def test_the_scaffolds_example_counts_only_when_it_is_alone():
    example = players(src__examplefuncsplayer="examplefuncsplayer")
    assert find_player(example, None).package == "examplefuncsplayer"
    assert find_player(example | players(src__rush="rush"), None).package == "rush"


def test_a_package_folder_may_hold_older_bots():
    files = {"RobotPlayer.java": b"package rush;"} | players(old="rush.old")
    assert find_player(files, None).package == "rush"


def test_a_copy_outside_src_is_not_a_second_bot():
    assert find_player(players(old__rush="rush", src__rush="rush"), None).folder == "src/rush"


@pytest.mark.parametrize(
    "main", ["rush", "rush.RobotPlayer", "src/rush", "./src/rush/", r"src\rush\RobotPlayer.java"]
)
def test_main_names_a_package_or_its_folder(main):
    assert find_player(players(src__rush="rush", src__turtle="turtle"), main).package == "rush"


@pytest.mark.parametrize(
    ("files", "main", "complaint"),
    [
        (players(a="a", b="b"), None, r'holds 2 bots \(a, b\).* as in main = "a"'),
        (players(x__a="a", y__a="a"), "a", r'holds 2 bots \(x/a, y/a\).* main = "x/a"'),
        (players(a="a", b="b"), "c", r'main is "c", but the packages .* are a, b'),
        ({"Main.java": b""}, None, "it has no RobotPlayer.java"),
    ],
)
def test_a_choice_is_never_guessed(files, main, complaint):
    with pytest.raises(InputError, match=complaint):
        find_player(files, main)


def test_only_what_the_bot_mentions_is_compiled():
    needed = {
        "src/rush/RobotPlayer.java": b"package rush; import rush.nav.*;",
        "src/rush/nav/Bug.java": b"package rush.nav; class Bug { kit.Queue queue; }",
        "src/kit/Queue.java": b"package kit; import rush.RobotPlayer;",
        "src/misplaced/Miner.java": b"package rush;",
    }
    others = {
        "src/backup/Queue.java": b"package kit;",
        "src/turtle/RobotPlayer.java": b"package turtle;",
        "src/rush/QueueTest.java": b"package rush;\nimport org.junit.Test;",
        "test/rush/Mock.java": b"package rush;",
    }
    files = needed | others
    assert sources_of(find_player(files, "rush"), files) == sorted(needed)


def test_a_stray_import_of_junit_does_not_make_a_file_a_test():
    files = {"RobotPlayer.java": b"package rush;\nimport static org.junit.Assert.*;"}
    assert sources_of(find_player(files, None), files) == ["RobotPlayer.java"]


def test_a_copy_of_the_api_is_not_compiled():
    files = {
        "src/rush/RobotPlayer.java": b"package rush; import battlecode.common.*;",
        "src/battlecode/common/Clock.java": b"package battlecode.common;",
    }
    assert sources_of(find_player(files, None), files) == ["src/rush/RobotPlayer.java"]


def test_a_source_is_in_use_if_the_bots_code_names_a_class_of_it():
    in_use = {
        "rush/RobotPlayer.java": b"""package rush; import rush.nav.*; import static kit.Log.say;
            class RobotPlayer { char c = '"'; String s = "/*"; Second two; int n = old.length;
            // MapMaker
            /* old.RobotPlayer */ Bug bug; }""",
        "rush/First.java": b"package rush; class First {} enum Second {}",
        "rush/nav/Bug.java": b"package rush.nav; class Bug { kit.Queue.Node node; }",
        "kit/Queue.java": b"package kit; interface Queue {}",
        "kit/Log.java": b"package kit; clas Log {}",
    }
    files = in_use | {
        "rush/MapMaker.java": b"package rush; class MapMaker { RobotPlayer player; }",
        "rush/nav/Plot.java": b"package rush.nav; class Plot {}",
        "kit/Bug.java": b"package kit; class Bug {}",
        "old/RobotPlayer.java": b"package old; class RobotPlayer {}",
    }
    assert sources_in_use(find_player(files, "rush"), files, files) == sorted(in_use)


def test_a_jdk_that_is_too_old_gets_one_line(tmp_path, monkeypatch):
    for name in ("bin/javac", "lib/modules", "release"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text('JAVA_VERSION="11.0.2"')
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(MissingToolchainError, match="a newer Java than 11; install a JDK"):
        Jdk.for_the_sdk()
