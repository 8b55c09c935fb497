"""Damaged files and packets: `python -m tests.soaks.fuzz`. Exits 1 if a reader breaks."""

import argparse
import sys
import time
import traceback
from functools import partial

from tests.soaks.rig import scratch_home
from tests.support.formats import FORMATS
from tests.support.handshakes import FUZZERS
from tests.support.mangling import check_mangled


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=3000, help="for each format")
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    parser.add_argument("--only", choices=[*FORMATS, *FUZZERS], action="append")
    args = parser.parse_args()
    faults = set()
    with scratch_home() as home:
        home.mkdir()
        checks = FUZZERS | {
            name: partial(check_mangled, kind, path=home / kind.sample.name)
            for name, kind in FORMATS.items()
        }
        for name in args.only or checks:
            read, slowest = 0, 0
            for seed in range(args.seed, args.seed + args.cases):
                began = time.process_time()
                try:
                    read += checks[name](seed)
                except Exception as error:
                    place = name, traceback.extract_tb(error.__traceback__)[-1][:2]
                    if place not in faults:
                        print(f"{name}, case {seed}: {traceback.format_exc(-4)[:1500]}")
                    faults.add(place)
                slowest = max(slowest, time.process_time() - began)
            print(f"{name:12} {args.cases} cases, {read:4} still read, slowest {slowest:.2f} s")
    print(f"{len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
