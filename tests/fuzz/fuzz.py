"""Runs libFuzzer on each reader in turn, from seeds that the tools make.

Usage: fuzz.py FUZZER FOLDER_OF_TOOLS WORK_FOLDER SECONDS [READER...]

The corpus grows from run to run in WORK_FOLDER/READER. An input that shows a fault is left as
WORK_FOLDER/fault-READER-..., and `TILEWRIGHT_READER=READER FUZZER FILE` shows it again.
"""

import os
import re
import resource
import subprocess
import sys
from pathlib import Path

from seeds import SEEDS

OPTIONS = ["-timeout=120", "-rss_limit_mb=3000", "-malloc_limit_mb=1024", "-max_len=50000",
           "-len_control=0", "-print_final_stats=1"]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(fuzzer: Path, reader: str, seconds: str) -> bool:
    corpus = Path(reader)
    if not corpus.exists():
        seeds = list(SEEDS[reader]())
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / f"seed-{number}").write_bytes(seed)
    before = cpu_seconds()
    run = subprocess.run(
        [fuzzer, *OPTIONS, f"-max_total_time={seconds}", f"-artifact_prefix=fault-{reader}-",
         corpus], env={**os.environ, "TILEWRIGHT_READER": reader}, stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE, text=True, errors="replace", check=False)
    inputs = re.findall(r"number_of_executed_units: (\d+)", run.stderr) or ["0"]
    if run.returncode != 0:
        print("\n".join(line for line in run.stderr.splitlines() if not line.startswith("#")))
    print(f"{reader:<12} {'clean' if run.returncode == 0 else 'FAULT'} after {int(inputs[0]):,} "
          f"inputs and {cpu_seconds() - before:.0f} s of CPU", flush=True)
    return run.returncode == 0


def main() -> None:
    fuzzer, tools, folder = (Path(argument).resolve() for argument in sys.argv[1:4])
    os.environ["PATH"] = f"{tools}:{os.environ['PATH']}"
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    outcomes = [fuzz(fuzzer, reader, sys.argv[4]) for reader in sys.argv[5:] or SEEDS]
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
