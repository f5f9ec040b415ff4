"""Arena: a million short matches, their ratings, and the cost of an outside bot's turn"""

import os
import re
import subprocess
import time
from pathlib import Path

from measure import measure, output_of, report
from peers import compare

MATCHES = 1_000_000
LONG_RUN = ("botarena run bomber --bot a=random --bot b=random --bot c=random --bot idle "
            f"--map duel --matches {MATCHES} --seed 1 --out million")
OUTSIDE_RUN = ("botarena run bomber --bot a=exec:./instant --bot b=exec:./instant --map classic "
               "--matches 100 --seed 1 --jobs 1 --out outside")


def follow_long_run() -> list[tuple[float, int, float]]:
    """Seconds, bytes of results and megabytes resident, ten times a second."""
    journal = Path("million/results.jsonl")
    readings = []
    with subprocess.Popen(LONG_RUN.split(), stdout=subprocess.DEVNULL) as runner:
        while runner.poll() is None:
            resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{runner.pid}/status").read_text())
            if resident and journal.exists():
                readings.append((time.perf_counter(), journal.stat().st_size,
                                 int(resident.group(1)) / 1024))
            time.sleep(0.1)
    if runner.returncode != 0:
        raise subprocess.CalledProcessError(runner.returncode, LONG_RUN)
    return readings


def measure_long_run() -> None:
    readings = follow_long_run()
    bytes_each = Path("million/results.jsonl").stat().st_size / MATCHES
    tenth = len(readings) // 10
    for name, part in (("first", readings[:tenth]), ("last", readings[-tenth:])):
        (start, first_size, _), (end, last_size, memory) = part[0], part[-1]
        report(f"the {name} tenth of the run",
               f"{(last_size - first_size) / bytes_each / (end - start):,.0f} matches/s, "
               f"{memory:.1f} MB")
    rating, = measure("botarena rate million", runs=3)
    report("rating them", f"{rating.wall:.2f} s, {rating.memory:.0f} MB")


def measure_outside_bots() -> None:
    source = Path(__file__).with_name("instant_bot.c")
    subprocess.run(["cc", "-O2", str(source), "-o", "instant"], check=True)
    output_of(OUTSIDE_RUN)
    rows = output_of("botarena rate outside --times").splitlines()[1:]
    turns = sum(int(row.split()[1]) for row in rows)
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    rate = compare("instant outside bots, all on one core", f"rm -r outside; {OUTSIDE_RUN}", turns,
                   "turns", "FASTCHESS")
    os.sched_setaffinity(0, cores)
    report("one such turn", f"{1e6 / rate:.1f} microseconds of CPU")


def measure_adaptive_runs() -> None:
    bots = " ".join(f"--bot b{number}=random" for number in range(20))
    for schedule in ("round-robin", "league"):
        run, = measure(f"rm -rf field; botarena run bomber {bots} --schedule {schedule} --map duel "
                       "--matches 50000 --seed 1 --out field", runs=3)
        report(f"a {schedule} of 20 bots", f"{50000 / run.wall:,.0f} matches/s")
    verdict = output_of("botarena tune bomber --bot normal:reaction=40,mistakes=0.2 --seed 1 "
                        "--param reaction=0..60 --param mistakes=0..0.3 --for 10s --out tuned")
    report("ten seconds of tuning a bad bot", verdict.splitlines()[-1])


def main() -> None:
    measure_adaptive_runs()
    measure_outside_bots()
    measure_long_run()
