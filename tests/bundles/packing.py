"""Bots written out as people pack them, and run as the arena would."""

import io
import os
import select
import shutil
import stat
import subprocess
import zipfile
from dataclasses import dataclass

import pytest

from floodline.bundles import Bundle
from floodline.errors import InputError
from floodline.sandbox import Launcher, Limits

RUN = "def run(robot):\n    robot.end_turn()\n"
BOT = {
    "bot.toml": 'transport = "direct"\n',
    "bot.py": f"import nav\n\n{RUN}",
    "nav.py": "# Où aller ?\nSTEP = 1\n",
    "tables/clés d'été.bin": b"\xef\xbb\xbf\r\n\x01\r\n",
}


@dataclass(frozen=True)
class LinkTo:
    target: str


def needs(tool):
    return pytest.mark.skipif(shutil.which(tool) is None, reason=f"{tool} is not installed")


def encoded(content):
    return content.encode() if isinstance(content, str) else content


def folder_of(files, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, LinkTo):
            path.symlink_to(content.target)
        else:
            path.write_bytes(encoded(content))
    return str(folder)


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            if isinstance(content, LinkTo):
                member.external_attr = (stat.S_IFLNK | 0o777) << 16
                content = content.target
            archive.writestr(member, content, method)
    return data.getvalue()


def bundle_of(files):
    return Bundle.from_zip(zip_of(files), "mine")


def refusal(action, *arguments):
    """The message with which `action` refuses, which has to be one printable line."""
    with pytest.raises(InputError) as caught:
        action(*arguments)
    assert str(caught.value).isprintable()
    return str(caught.value)


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", *identity, "-C", folder, *arguments]
    subprocess.run(command, check=True, capture_output=True, env=environment)


def commit(files, folder):
    folder_of(files, folder)
    git(folder, "init")
    git(folder, "add", "--all", "--force")
    git(folder, "commit", "--message", "Change the bot")
    return str(folder)


def output_of(program, protection):
    """All that one robot of `program` prints before it exits."""
    output = b""
    with Launcher(program, protection, Limits()) as launcher:
        pipe = launcher.spawn({}).output
        while select.select([pipe], [], [], 60)[0] and (chunk := os.read(pipe, 65536)):
            output += chunk
    return output.decode()
