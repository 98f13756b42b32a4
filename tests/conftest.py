import os
import signal
from pathlib import Path

# Kept between runs, because the SDKs take minutes to build, and away from the user's own.
os.environ.setdefault("FLOODLINE_CACHE", str(Path(__file__).parents[1] / ".cache" / "floodline"))
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
# Tests start Python hundreds of times, which without bytecode takes twice as long.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell's background job ignores SIGINT and passes that on, but tests interrupt their children.
signal.signal(signal.SIGINT, signal.default_int_handler)
