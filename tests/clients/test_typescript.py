import pytest

from floodline.bundles import BuildError, load_bundle
from floodline.bundles.languages import language_of
from tests.bundles.packing import folder_of
from tests.clients.playing import MAP, built, first_words, play

SPEAKER = """import type { Robot } from "floodline/soup";
%s
export function run(robot: Robot) { console.log(%s); robot.resign(); }
"""
HELLO = SPEAKER % ("", '"hello"')
OLD = SPEAKER % ("", '"old"')
LOOSE = SPEAKER % ("const same = (it) => it;", 'same("hello")')
OLD_SETTINGS = """{ // Written for an earlier compiler.
  "compilerOptions": { "target": "es5", "module": "commonjs", "moduleResolution": "node",
    "baseUrl": ".", "outDir": "out", "rootDir": "src", "paths": { "@/*": ["./src/*"] } }
}"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        pytest.param({"raider.ts": LOOSE}, id="one file, with no tsconfig to be strict"),
        pytest.param({"bot.ts": HELLO, "old.ts": OLD, "bot.js": "stale"}, id="the usual name"),
        pytest.param({"a.ts": OLD, "b.ts": HELLO, "bot.toml": 'main = "./B.ts"'}, id="named"),
        pytest.param(
            {
                "src/index.ts": SPEAKER % ('import { word } from "@/word.js";', "word"),
                "src/word.ts": 'import all from "./all.json"; export const word = all[0];',
                "src/all.json": '["hello"]',
                "src/word.test.ts": 'import "a-test-runner";',
                "tsconfig.json": OLD_SETTINGS,
            },
            id="a project",
        ),
        pytest.param(
            {
                "bot.js": 'require("floodline/soup");\n'
                'exports.run = async (robot) => { console.log(await "hello"); robot.resign(); };'
            },
            id="JavaScript",
        ),
    ],
)
def test_a_layout_builds_and_plays(files, tmp_path):
    assert first_words(folder_of(files, tmp_path / "bot"), tmp_path) == "hello"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"bot.ts": SPEAKER % ("", "robot.fly()")}, r"failed: bot\.ts\(3,\d+\).*'fly'"),
        ({"bot.ts": LOOSE, "tsconfig.json": '{"compilerOptions": {"strict": true}}'}, "'any' type"),
        ({"bot.js": 'import "floodline/soup";\nimport "far";'}, r'bot\.js\(2,8\).*"far"'),
        ({"a.ts": OLD, "b.ts": HELLO}, r"not clear which of a\.ts, b\.ts is the bot"),
        ({"bot.ts": HELLO, "bot.toml": 'main = "c.ts"'}, "has no such script"),
    ],
)
def test_a_mistake_is_named(files, complaint, tmp_path):
    with pytest.raises(BuildError, match=complaint):
        built(folder_of(files, tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "detail"),
    [
        ("export const walk = 1;", "TypeError: the bot must export a function `run`"),
        ("\nthrow new Error('early');", "Error: early\n    at Object.<anonymous> (bot.ts:2:7)"),
        ("export function run() { throw 7; }", "7"),
    ],
)
def test_a_bot_that_cannot_start_crashes_with_the_cause(source, detail, tmp_path):
    bot = built(folder_of({"bot.ts": source}, tmp_path / "bot"))
    fault, *_ = play([bot, built("starter")], tmp_path, map=MAP, transport="direct").faults
    assert fault.kind == "crash"
    assert fault.detail.startswith(detail)


@pytest.mark.slow
def test_printing_more_than_a_pipe_holds_loses_nothing_later(tmp_path):
    source = """export function run(robot) {
      console.log("x".repeat(1e6)); robot.endTurn(); console.error("later"); robot.resign();
    }"""
    bot = built(folder_of({"bot.ts": source}, tmp_path / "bot"))
    played = play([bot, built("starter")], tmp_path, map=MAP, transport="direct", timed=False)
    assert (2, 0, "later") in played.lines


def test_a_stray_script_does_not_make_a_typescript_bot(tmp_path):
    files = {"bot.py": "def run(robot): ...", "tools/chart.ts": "export function run() {}"}
    assert language_of(load_bundle(folder_of(files, tmp_path))) == "python"
