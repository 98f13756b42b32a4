import shutil
from pathlib import Path

import pytest

from floodline.sandbox import BuildLimits, Command, Launcher, Limits, Program, run_build
from tests.sandbox.robots import HOST, WRAPPED_OR_NOT, finish


def build(script, folder, protection=HOST, readable=(), **limits):
    return run_build(
        ["bash", "-c", script],
        folder=folder,
        readable=readable,
        environment={},
        protection=protection,
        limits=BuildLimits(**limits),
    )


def test_a_failed_build_shows_its_words(tmp_path):
    outcome = build("echo one; echo two >&2; exit 3", tmp_path)
    assert (outcome.ok, outcome.output, outcome.limit) == (False, "one\ntwo\n", None)


def test_a_missing_tool_is_named(tmp_path):
    outcome = run_build(["nothing"], folder=tmp_path, readable=[], environment={}, protection=HOST)
    assert not outcome.ok
    assert outcome.output == "cannot run nothing: No such file or directory\n"


HOLD_10_MB = "(held=$(yes | head -c 10000000); sleep 600; :)"
WRITE_1_MB = "head -c 1000000 /dev/urandom"


@pytest.mark.parametrize(
    ("script", "limit", "words"),
    [
        ("exec &> /dev/null; sleep 600", {"seconds": 0.2}, "0.2 seconds"),
        ("yes", {"output_bytes": 1000}, "1000 bytes of output"),
        ("for _ in {1..9}; do (sleep 600 &); done; sleep 600", {"processes": 8}, "8 processes"),
        ("sleep 600 | sleep 600 | sleep 600", {"threads": 2}, "2 threads"),
        (f"for _ in {{1..6}}; do {HOLD_10_MB} & done; wait", {"memory_mb": 50}, "50 MB of memory"),
        ("yes > endless", {"disk_mb": 2}, "2 MB of disk"),
        (f"for name in a b c; do {WRITE_1_MB} > $name; done", {"disk_mb": 2}, "2 MB of disk"),
        ("touch {1..600}", {"disk_mb": 2}, "2 MB of disk"),
        (
            f"for _ in a b c; do exec {{n}}> a; rm a; {WRITE_1_MB} >&$n; done; sleep 600",
            {"disk_mb": 2},
            "2 MB of disk",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and value[0].isdigit() else "",
)
def test_a_limit_is_summed_over_the_tree_and_named(tmp_path, script, limit, words):
    outcome = build(script, tmp_path, **{"seconds": 60, **limit})
    assert (outcome.ok, outcome.limit) == (False, f"it passed its limit of {words}")
    assert len(outcome.output) <= 1000


C_BOT = r"""
#include <pthread.h>
#include <stdio.h>
static void *greet(void *word) { puts(word); return 0; }
int main(void) { pthread_t t; pthread_create(&t, 0, greet, "hello"); return pthread_join(t, 0); }
"""


@pytest.mark.skipif(not (shutil.which("cc") and shutil.which("make")), reason="needs cc and make")
@pytest.mark.parametrize("protection", WRAPPED_OR_NOT)
def test_a_c_bot_is_built_and_runs(tmp_path, protection):
    (tmp_path / "bot.c").write_text(C_BOT)
    outcome = build("make -j2 bot LDFLAGS=-pthread", tmp_path, protection)
    assert outcome.ok, outcome
    with Launcher(Program(Command(("./bot",)), tmp_path), protection, Limits()) as launcher:
        assert finish(launcher.spawn({})).output == "hello\n"


JAVA_BOT = 'class Bot { public static void main(String[] a) { System.out.println("hello"); } }'


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
@pytest.mark.parametrize("protection", WRAPPED_OR_NOT)
def test_a_java_bot_is_built_and_fits_the_default_limits(tmp_path, protection):
    home = Path(shutil.which("javac")).resolve().parents[1]
    jdk = (home, *Path("/etc").glob("java-*"))
    (tmp_path / "Bot.java").write_text(JAVA_BOT)
    outcome = build(
        f"{home}/bin/javac -J-XX:TieredStopAtLevel=1 Bot.java", tmp_path, protection, jdk
    )
    assert outcome.ok, outcome
    java = Command((f"{home}/bin/java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xmx128m", "Bot"))
    program = Program(java, tmp_path, jdk, {"LD_LIBRARY_PATH": f"{home}/lib"})
    with Launcher(program, protection, Limits()) as launcher:
        assert finish(launcher.spawn({})).output == "hello\n"
