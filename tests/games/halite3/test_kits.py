"""Bots laid out as the starter kits are, built and played with no manifest."""

from pathlib import Path

import pytest

from floodline.proto.halite3.v1.frame_pb2 import Frame
from tests.bundles.packing import folder_of
from tests.games.halite3.matches import play
from tests.needs import need

# Each takes its name from a second source file, logs the first line it is sent, and spawns once.
KITS = {
    "node": {
        "MyBot.js": r"""
            const log = require('fs').createWriteStream('bot-0.log');
            require('readline').createInterface({input: process.stdin}).once('line', (line) => {
                log.write(line, () => process.stdout.write(require('hlt') + '\ng\n\n\n'));
            });""",
        "node_modules/hlt/index.js": "module.exports = 'Kit';",
    },
    "c++": {
        "MyBot.cpp": r"""
            #include <fstream>
            #include <iostream>
            #include "hlt/name.hpp"
            int main() {
                std::string line;
                std::getline(std::cin, line);
                std::ofstream("bot-0.log") << line;
                std::cout << name() << "\ng\n\n" << std::endl;
            }""",
        "hlt/name.hpp": "const char *name();",
        "hlt/name.cpp": 'const char *name() { return "Kit"; }',
        "OldBot.cpp": "int main() {}",
        "CMakeLists.txt": "project(MyBot)",
    },
    "javac": {
        "MyBot.java": r"""
            public class MyBot {
                public static void main(String[] arguments) throws Exception {
                    try (var log = new java.io.FileWriter("bot-0.log")) {
                        log.write(new java.util.Scanner(System.in).nextLine());
                    }
                    System.out.println(hlt.Name.TEXT + "\ng\n\n");
                }
            }""",
        "hlt/Name.java": 'package hlt; public class Name { public static String TEXT = "Kit"; }',
    },
    "go": {
        "MyBot.go": r"""package main
            import ("hlt"; "os")
            func main() {
                start := make([]byte, 100)
                os.Stdin.Read(start)
                os.WriteFile("bot-0.log", start, 0644)
                os.Stdout.WriteString(hlt.Name + "\ng\n\n\n")
            }""",
        "src/hlt/name.go": 'package hlt\nconst Name = "Kit"',
    },
    "python3": {
        "MyBot.py": "import hlt, logging\n"
        "logging.basicConfig(filename='bot-0.log', filemode='w', format='%(message)s')\n"
        "logging.warning(input())\n"
        "print(hlt.NAME + '\\ng\\n\\n')",
        "hlt/__init__.py": "NAME = open('data/name.txt').read()",
        "data/name.txt": "Kit",
    },
}
SLOW = ("c++", "javac", "go")


@pytest.mark.parametrize(
    "tool", [pytest.param(tool, marks=[pytest.mark.slow] * (tool in SLOW)) for tool in KITS]
)
def test_a_kit_is_built_and_run_and_writes_its_log(tmp_path, tool):
    need(tool)
    played = play(tmp_path, folder_of(KITS[tool], tmp_path / "kit"), turns=3)
    assert played.faults == ()
    assert Frame.FromString(played.rounds[0].frame).names[0] == "Kit"
    assert played.result.seats[0].score == 4000
    assert played.printed.startswith('{"CAPTURE_ENABLED":false,')


def test_a_kit_in_c_plays_a_whole_game_against_an_sdk_bot(tmp_path):
    need("cc")
    kit = Path(__file__).with_name("kits") / "c" / "MyBot.c"
    result = play(tmp_path, kit, "starter", map="32", turns=100).result
    assert result.rounds == 100
    assert [(seat.bot, seat.transport, seat.faults) for seat in result.seats] == [
        ("c", "stdio", ()),
        ("starter", "direct", ()),
    ]
