"""How a replay lies in a file: one gzip stream of a preamble, then records with their lengths."""

import struct

SUFFIX = ".replay"
MAGIC = b"FLOODLINE REPLAY"
FORMAT_VERSION = 1
MAX_RECORD_BYTES = 64 * 1024 * 1024

PREAMBLE = struct.Struct(f"<{len(MAGIC)}sI")
LENGTH = struct.Struct("<I")
GZIP_WINDOW = 16 + 15
"""Asks zlib for a gzip header and its largest window."""
