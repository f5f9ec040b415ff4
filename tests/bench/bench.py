"""Runs main() of every bench_*.py beside this file, each in an empty folder.

Usage: bench.py FOLDER_OF_TOOLS [NAME...]
"""

import importlib
import os
import sys
import tempfile
from pathlib import Path


def main() -> None:
    os.environ["PATH"] = f"{Path(sys.argv[1]).resolve()}:{os.environ['PATH']}"
    found = [path.stem.removeprefix("bench_")
             for path in sorted(Path(__file__).resolve().parent.glob("bench_*.py"))]
    for name in sys.argv[2:] or found:
        module = importlib.import_module(f"bench_{name}")
        print(module.__doc__, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            module.main()


if __name__ == "__main__":
    main()
