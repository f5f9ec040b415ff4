"""Times shell commands."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

RUNS = 7

# The folder of another build's tools. Each command is then also timed with those.
BASE = os.environ.get("BASE", "")
# A base that takes this many times as long, and a second more, is not waited for.
MOST_SLOWDOWN = 20


@dataclass
class Measurement:
    """Medians, in seconds and megabytes."""

    wall: float
    cpu: float
    memory: float


def run_once(command: str, prefix: Sequence[str] = ()) -> Measurement:
    """GNU time tells the memory, since a child of this process would start out with its peak."""
    with tempfile.NamedTemporaryFile("r") as peak:
        words = ["time", "--format=%M", f"--output={peak.name}", *prefix, "sh", "-c", command]
        start = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        return Measurement(wall, usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024)


def compare_with_base(command: str, runs: int) -> None:
    """Prints how many times as fast we are, by the least CPU time that each side took."""
    if not BASE:
        return
    ours, theirs = [], []
    try:
        for _ in range(runs):
            ours.append(run_once(command, ["timeout", "0", "env"]))
            patience = f"{1 + MOST_SLOWDOWN * ours[-1].wall:.1f}"
            path = f"PATH={BASE}:{os.environ['PATH']}"
            theirs.append(run_once(command, ["timeout", patience, "env", path]))
        ratio = f"{min(run.cpu for run in theirs) / min(run.cpu for run in ours):.2f}"
    except subprocess.CalledProcessError as error:
        ratio = f"over {MOST_SLOWDOWN}" if error.returncode == 124 else "unknown"
    print(f"    {ratio} times as fast as the base: {command[:90]}", flush=True)


def measure(*commands: str, runs: int = RUNS) -> list[Measurement]:
    """Runs the commands by turns, so that a busy moment does not fall on one of them alone."""
    for command in commands:
        compare_with_base(command, runs)
    rounds = [[run_once(command) for command in commands] for _ in range(runs)]
    return [Measurement(statistics.median(run.wall for run in series),
                        statistics.median(run.cpu for run in series),
                        statistics.median(run.memory for run in series))
            for series in zip(*rounds)]


def build_folder() -> Path:
    """The one whose tools are on the path."""
    return Path(shutil.which("simbattle") or "").parents[1]


def output_of(command: str) -> str:
    return subprocess.run(["sh", "-c", command], check=True, capture_output=True, text=True).stdout


def ticks_of(command: str) -> int:
    """In all the results that the command writes."""
    return sum(int(json.loads(line)["ticks"]) for line in output_of(command).splitlines())


def report(work: str, figure: str) -> None:
    print(f"  {work:<56} {figure}", flush=True)
