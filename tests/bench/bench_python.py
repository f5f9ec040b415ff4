"""Python: VectorEnv with two seats of random actions, and the cost of a clone"""

import importlib
import resource
import statistics
import sys
import time
from typing import Any

import numpy as np

from measure import build_folder, output_of, report

COUNT = 512
CLONES = [("bomber", "outside", 2), ("bomber", "outside", 4), ("bomber", "normal", 2),
          ("campaign", "outside", 1), ("hypersonic", "normal", 2), ("rts", "outside", 2),
          ("rts", "balanced", 2), ("siege", "outside", 1), ("season", "outside", 4),
          ("world", "outside", 1)]


def steps_a_second(env: Any, steps: float) -> float:
    """A step is a turn of one match, with both seats' planes. One that only restarts is none."""
    random = np.random.default_rng(1)
    env.reset()
    played = 0
    start = time.perf_counter()
    while played < steps:
        _, _, ended, _, _ = env.step(random.integers(env.action_count, size=env.num_envs))
        played += COUNT - np.count_nonzero(ended) // 2
    return played / (time.perf_counter() - start)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    build = build_folder()
    sys.path.insert(0, str(build / "python"))
    tilewright = importlib.import_module("tilewright")
    for game in ("bomber", "hypersonic"):
        envs = [tilewright.VectorEnv(game, count=COUNT, bots=[None, None], seed=1, threads=threads)
                for threads in (1, 2)]
        # In short rounds, one thread and two are measured under the same outside load.
        rounds = [[steps_a_second(env, 2e5) for env in envs] for _ in range(51)]
        one, two = (statistics.median(rates[index] for rates in rounds) for index in (0, 1))
        report(f"{game}, {COUNT} matches on one thread", f"{one:,.0f} steps/s")
        report("the same on two threads", f"{two:,.0f} steps/s, {two / one:.2f} times as many")

    env = tilewright.VectorEnv("bomber", count=COUNT, bots=[None, None], seed=1, threads=2)
    steps_a_second(env, 1e6)
    before = peak_megabytes()
    steps_a_second(env, 1e8)
    report("peak memory, before and after 100 million steps",
           f"{before:.1f} MB, {peak_megabytes():.1f} MB")

    for game, bot, seats in CLONES:
        clone, reset = map(float, output_of(
            f"'{build}/tests/bench/clone_times' {game} {bot} {seats}").split())
        report(f"in C++, {game} with {seats} x {bot}: a clone, and a reset",
               f"{clone:.2f} µs, {reset:.0f} µs")
