"""Measures a rate beside that of a peer, which is a command in an environment variable.

The command does the peer's work on one thread, and ends its output with a line that says how many
steps, cycles, maps or moves that was. A second number there is the seconds that it timed itself,
which lets it leave out the warming of a virtual machine.
"""

import os
import statistics
import tempfile

from measure import RUNS, compare_with_base, report, run_once


def rate_of(command: str) -> float:
    with tempfile.NamedTemporaryFile("r") as output:
        run = run_once(f"({command}) > {output.name}")
        count, *seconds = output.read().splitlines()[-1].split()
    return float(count) / (float(seconds[0]) if seconds else run.cpu)


def compare(work: str, command: str, count: float, unit: str, peer: str) -> float:
    """Reports and returns the units in a second of CPU, for a command that does `count` of them."""
    peer_command = os.environ.get(peer)
    runs, peer_rates = [], []
    for _ in range(RUNS):
        runs.append(run_once(command))
        if peer_command:
            peer_rates.append(rate_of(peer_command))
    rate = count / statistics.median(run.cpu for run in runs)
    report(work, f"{rate:,.0f} {unit}/s, {statistics.median(run.wall for run in runs):.2f} s wall, "
                 f"{statistics.median(run.memory for run in runs):.0f} MB")
    report_peer(rate, peer_rates, unit, peer)
    compare_with_base(command, RUNS)
    return rate


def compare_timer(work: str, command: str, per_unit: float, unit: str, peer: str) -> None:
    """The same for a command of ours that counts and times itself, as a peer does."""
    peer_command = os.environ.get(peer)
    rates, peer_rates = [], []
    for _ in range(RUNS):
        rates.append(rate_of(command) / per_unit)
        if peer_command:
            peer_rates.append(rate_of(peer_command))
    report(work, f"{statistics.median(rates):,.0f} {unit}/s")
    report_peer(statistics.median(rates), peer_rates, unit, peer)


def report_peer(rate: float, peer_rates: list[float], unit: str, peer: str) -> None:
    if peer_rates:
        theirs = statistics.median(peer_rates)
        report(f"  beside ${peer}", f"{theirs:,.0f} {unit}/s; ours is {rate / theirs:.1f} times")
    else:
        report(f"  beside ${peer}", "not run")
