"""Compiling Java bots as they were left in 2020."""

import pytest

from floodline import resources
from floodline.bundles.failures import BuildError
from floodline_sdk.proto.soup.v1 import turn_pb2
from tests.clients.java.matches import play, said_by, seat
from tests.clients.playing import built

pytestmark = pytest.mark.slow

JAVA_8 = """package old;
import battlecode.common.*;
import javafx.util.Pair;
import com.sun.xml.internal.ws.api.*;
import static battlecode.common.Clock.yield;
public strictfp class RobotPlayer {
    public static void run(RobotController rc) {
        String _ = "café";
        System.out.println(_ + " " + shared.Unrolled.count());
        yield();
        rc.resign();
    }
}
"""
# Each loop is 7 bytes, and their checkpoints would take the method past the JVM's 65,535.
UNROLLED = f"""package shared;
public class Unrolled {{
    public static int count() {{
        int n = 0;
        {"do n++; while (n < 0); " * 9000}
        return n;
    }}
}}
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode("latin-1"))
    return folder


def test_a_repository_of_2020_plays_with_all_its_quirks(tmp_path):
    repository = {
        "bot.toml": 'main = "old"\nbuild = ["cp", "unrolled.txt", "src/shared/Unrolled.java"]',
        "unrolled.txt": UNROLLED,
        "src/old/RobotPlayer.java": JAVA_8,
        "src/shared/notes.txt": "",
        "src/older/RobotPlayer.java": "package older; this was never finished",
        "test/old/RobotPlayerTest.java": "package old;\nimport org.junit.Test;\n@Test class T {}",
    }
    bot = write(tmp_path / "bot", repository)
    played = play([seat(bot)] * 2, tmp_path, timed=True)
    assert said_by(played, 0) == ["café 9000"]
    assert played.faults == []


def test_files_that_the_bot_never_uses_need_not_compile(tmp_path):
    repository = {
        "bot.toml": 'main = "bot"',
        "src/bot/RobotPlayer.java": """package bot;
import static org.junit.Assert.*;
public class RobotPlayer {
    public static void run(battlecode.common.RobotController rc) {
        int[] rush = {};
        System.out.println(rush.length + Helper.ONE);
        rc.resign();
    }
}""",
        "src/bot/Helper.java": "package bot; class Helper { static int ONE = 1; }",
        "src/bot/Maps.java": "package bot; class Maps { battlecode.world.MapBuilder builder; }",
        "src/rush/RobotPlayer.java": "package rush; class RobotPlayer { never finished }",
    }
    played = play([seat(write(tmp_path / "bot", repository))] * 2, tmp_path, timed=False)
    assert said_by(played, 0) == ["1"]


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("Pair pair;", "RobotPlayer.java:2: error: cannot find symbol"),
        ("void run() {}", "bot.RobotPlayer needs a method `public static void run"),
    ],
)
def test_a_bot_that_does_not_build_is_told_why(body, complaint, tmp_path):
    source = f"package bot; import javafx.util.Pair;\npublic class RobotPlayer {{ {body} }}"
    with pytest.raises(BuildError, match=complaint):
        built(write(tmp_path, {"RobotPlayer.java": source}))


def test_the_starter_mines_builds_and_digs_without_losing_a_turn(tmp_path):
    starter = seat(resources.CLIENTS / "java" / "starter")
    played = play([starter] * 2, tmp_path, timed=True, map="lake")
    kinds = {turn_pb2.ActionKind.Name(action.kind) for action in played.actions}
    assert kinds >= {f"ACTION_KIND_{kind}" for kind in ("MINE", "BUILD", "DIG", "DEPOSIT_DIRT")}
    assert played.faults == []
    assert not any(round.cut_off for round in played.rounds)
