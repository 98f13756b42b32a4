"""A robot that runs the snippet in its environment, and says whether the system refused it."""

import ctypes
import os
import sys

_libc = ctypes.CDLL(None, use_errno=True)
MODULES = "ctypes fcntl mmap os resource signal socket struct sys threading time".split()  # noqa: SIM905


def libc(function, *arguments):
    call = getattr(_libc, function)
    call.restype = ctypes.c_long if function in ("syscall", "mmap", "ptrace") else ctypes.c_int
    result = call(*(ctypes.c_long(each) if isinstance(each, int) else each for each in arguments))
    if result == -1:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def main():
    names = {"libc": libc, **{module: __import__(module) for module in MODULES}}
    try:
        exec(os.environ["SNIPPET"], names)
    except OSError as error:
        sys.exit(f"refused: {error}")
