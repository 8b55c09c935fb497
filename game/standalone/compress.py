"""`compress.py FILE` writes FILE.gz, about 3% smaller than zlib can. It needs `deflate`."""

import sys
from pathlib import Path

import deflate

LEVEL = 10
"""The two levels above this take much longer, and save almost nothing."""

if __name__ == "__main__":
    packed = deflate.gzip_compress(Path(sys.argv[1]).read_bytes(), LEVEL)
    Path(f"{sys.argv[1]}.gz").write_bytes(packed)
