"""Start: from start to exit, on the smallest input"""

import os
import statistics
import time

from measure import output_of, report

RUNS = 101
DUEL = "bomber --map duel --bot idle --bot random --seed 1"
COMMANDS = [
    "true",
    "boardgen --layers 1",
    "mapgen arena --seed 1",
    "migrate one.json",
    f"simbattle {DUEL}",
    "botarena rate result.json",
    "render one.json -o one.png",
    "render one.json -o one.svg",
    "render one.json -o one.pdf",
    "print one.json -o one.pdf",
]


def seconds_for(words: list[str]) -> float:
    """With no shell, which would take a good part of the time."""
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawnp(words[0], words, os.environ, file_actions=silence), 0)
    if status != 0:
        raise RuntimeError(f"{' '.join(words)} failed")
    return time.perf_counter() - start


def main() -> None:
    output_of(f"boardgen --layers 1 -o one.json; simbattle {DUEL} -o result.json")
    for command in COMMANDS:
        median = statistics.median(seconds_for(command.split()) for _ in range(RUNS))
        report(command.removesuffix(DUEL.removeprefix("bomber")), f"{1000 * median:.1f} ms")
