"""Skipping a test on a machine that lacks a toolchain or a service. CI allows no such skip."""

import os
import shutil

import pytest


def lacking(reason):
    if os.environ.get("FLOODLINE_NO_SKIPS") == "1":
        pytest.fail(reason)
    pytest.skip(reason)


def need(program):
    """The program's path."""
    return shutil.which(program) or lacking(f"{program} is not installed")
