"""Plays a tournament on Slurm, cancels one task and submits it again.

Usage: tournament.py FOLDER_OF_TOOLS
       tournament.py --can-run

A machine that cannot run it says so. The first form then succeeds, and the second fails.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from slurm import NODES, UNSHARE, Unavailable, cluster, output_of, require_namespaces, wait_until

MOCK_BOT = Path(__file__).resolve().parents[1] / "cli/mock_bot.py"

# The outside bot holds each task up until there is a file "go on", so nothing here is a race.
GATED_BOT = f"gated=exec:{shlex.join([sys.executable, str(MOCK_BOT), 'wait'])}"
RUN = ["botarena", "run", "bomber", "--bot", "normal", "--bot", "easy", "--bot", GATED_BOT,
       "--map", "duel", "--matches", "48", "--seed", "1", "--start-ms", "600000",
       "--turn-ms", "600000"]
NIGHT = "the night's 100%"


def queue(*options: str) -> list[str]:
    return output_of("squeue", "--noheader", *options).split()


def results_in(folder: str) -> list[str]:
    return sorted(line for journal in Path(folder).glob("results*.jsonl")
                  for line in journal.read_text().splitlines())


def play_cancel_and_resubmit() -> None:
    array = re.findall(r"\d+", output_of(*RUN, "--out", NIGHT, "--slurm", "4"))[0]
    wait_until("two tasks are in a match", lambda: len(list(Path().glob("waiting?"))) == 2)
    assert sorted(queue("--states=running", "--format=%N")) == NODES
    task = min(Path().glob("waiting?")).name[-1]
    output_of("scancel", f"{array}_{task}")
    wait_until("the task is gone", lambda: f"{array}_{task}" not in queue("--format=%i"))
    Path("go on").touch()
    wait_until("the other tasks have ended", lambda: not queue())

    rating = subprocess.run(["botarena", "rate", NIGHT, "--json"], capture_output=True, text=True,
                            check=True)
    assert f"from shard {task} of 4" in rating.stderr, rating.stderr
    assert 36 <= json.loads(rating.stdout)["matches"] < 48

    output_of("botarena", "run", NIGHT, "--slurm", "4", "--shard", f"{task}/4")
    wait_until("the task has ended", lambda: not queue())
    output_of(*RUN, "--out", "unbroken")
    assert results_in(NIGHT) == results_in("unbroken")
    assert len(results_in(NIGHT)) == 48


def test_in_namespaces() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        with cluster(Path(folder)):
            try:
                play_cancel_and_resubmit()
            except BaseException:
                for log in Path().rglob("*.log"):
                    print(f"--- {log}\n{log.read_text()[-2000:]}")
                raise
    print("The cluster test passed.")


def main(argument: str) -> int:
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    try:
        if argument == "--inside":
            test_in_namespaces()
            return 0
        require_namespaces()
    except Unavailable as reason:
        print(f"The cluster test is skipped, since this machine cannot run it: {reason}")
        return int(argument == "--can-run")
    if argument == "--can-run":
        return 0
    # Nothing of a real cluster's settings may reach ours.
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith(("SLURM", "SBATCH", "SQUEUE", "SINFO", "SCANCEL"))}
    environment["PATH"] = f"{Path(argument).resolve()}:{environment['PATH']}"
    # The shell is process 1 there, and reaps what Slurm orphans.
    return subprocess.call([*UNSHARE, "sh", "-c", '"$@"; exit $?', "sh", sys.executable, "-B",
                            str(Path(__file__).resolve()), "--inside"], env=environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
