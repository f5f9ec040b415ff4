"""Times shell commands."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass

RUNS = 7


@dataclass
class Measurement:
    """Medians, in seconds and megabytes."""

    wall: float
    cpu: float
    memory: float


def run_once(command: str) -> Measurement:
    """GNU time tells the memory, since a child of this process would start out with its peak."""
    with tempfile.NamedTemporaryFile("r") as peak:
        words = ["time", "--format=%M", f"--output={peak.name}", "sh", "-c", command]
        start = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        return Measurement(wall, usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024)


def measure(*commands: str, runs: int = RUNS) -> list[Measurement]:
    """Runs the commands by turns, so that a busy moment does not fall on one of them alone."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs)]
    return [Measurement(statistics.median(run.wall for run in series),
                        statistics.median(run.cpu for run in series),
                        statistics.median(run.memory for run in series))
            for series in zip(*rounds)]


def output_of(command: str) -> str:
    return subprocess.run(["sh", "-c", command], check=True, capture_output=True, text=True).stdout


def ticks_of(command: str) -> int:
    """In all the results that the command writes."""
    return sum(int(json.loads(line)["ticks"]) for line in output_of(command).splitlines())


def report(work: str, figure: str) -> None:
    print(f"  {work:<56} {figure}", flush=True)
