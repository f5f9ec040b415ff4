"""Outside bots: a busy machine, changing files, and secrets."""

import os
import shutil
import subprocess
import sys

import pytest

# `act` comes from what stands above this, or from a module.
BOT = """
import json, sys
input()
print('{"protocol": 1}', flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "action": act()}), flush=True)
"""
THINKER = """import time
def act():
    start = time.process_time()
    while time.process_time() - start < 0.05:
        pass
"""
DUEL = "bomber --map duel --set round_ticks=60 --seed 1"
PATIENT_DUEL = f"{DUEL} --turn-ms 60000 --start-ms 60000"


def test_waiting_for_a_core_is_not_charged_but_sleeping_is(sh):
    core = min(os.sched_getaffinity(0))
    sh.write("think.py", THINKER + BOT)
    sh.write("sleep.py", "import time\ndef act(): time.sleep(2)" + BOT)
    run = f"taskset -c {core} botarena run -q {DUEL} --bank-ms 0 --turn-ms 120 --matches 6"
    rivals = [sh.start(f"taskset -c {core} sh -c 'while :; do :; done'") for _ in range(3)]
    try:
        for name in ("think", "sleep"):
            sh(f"{run} --bot 'a=exec:{sys.executable} {name}.py' --bot idle --out {name}")
    finally:
        for rival in rivals:
            rival.kill()
            rival.communicate()
    thought, slept = (sh.document(f"botarena rate {name} --json") for name in ("think", "sleep"))
    assert sum(bot["timeouts"] for bot in thought["bots"]) == 0
    assert sum(bot["timeouts"] for bot in slept["bots"]) == 6
    assert thought["crowded"]
    assert "crowded" in sh("botarena report think --format markdown")


@pytest.mark.parametrize("path", ["bot.py", "$PWD/bot.py"])
@pytest.mark.parametrize("changed", ["brain.py", "bot.py"])
def test_a_label_stands_for_one_program(sh, path, changed):
    sh.write("brain.py", "def act(): return {}\n")
    sh.write("bot.py", "from brain import act" + BOT)
    sh(f"botarena run {PATIENT_DUEL} --bot 'a=exec:{sys.executable} {path}' --bot idle"
       " --matches 2 --out run")
    sh.write("other_bot.py", "# This one is still being written.\n")
    sh("botarena run run --matches 4")
    sh(f"echo '# Better.' >> {changed}")
    assert f'"{changed}" of bot "a" has changed' in sh.error("botarena run run --matches 6")


def test_a_file_that_the_bot_writes_may_change(sh):
    sh.write("bot.py", "open('diary', 'a').write('x'); open('diary').read()\nact = dict" + BOT)
    sh(f"botarena run {PATIENT_DUEL} --bot 'a=exec:{sys.executable} bot.py' --bot idle"
       " --matches 2 --out run; botarena run run --matches 4")


def test_variables_that_a_bot_prints_are_masked(sh):
    sh.environment["DEPLOY_TOKEN"] = "s3cr3t-value"
    sh(f"botarena run -q {PATIENT_DUEL} --matches 2 --out run --bot idle --bot"
       " 'a=exec:read x; echo $HOME $DEPLOY_TOKEN >&2; echo $DEPLOY_TOKEN'")
    for text in (sh("cat run/results.jsonl"), sh("botarena report run")):
        assert "s3cr3t" not in text
        assert f"{os.environ['HOME']} ${{DEPLOY_TOKEN}}" in text


def can_sandbox():
    return shutil.which("bwrap") and subprocess.run(
        "bwrap --unshare-all --ro-bind / / --proc /proc true".split(), capture_output=True,
        check=False).returncode == 0


@pytest.mark.skipif(not can_sandbox(), reason="bubblewrap cannot run here")
def test_the_sandbox_hides_the_environment_and_the_home_directory(sh):
    sh("mkdir -p home/work home/data; echo 1 | tee home/.key home/data/weights home/work/notes")
    sh.environment.update(HOME=str(sh.folder / "home"), TOKEN="abc", LEVEL="7")
    sh.write("home/work/bot.sh", "read x; echo $TOKEN$LEVEL $(find ~ -type f | sort) >&2\n")

    def seen(flags):
        played = sh.document(f"cd home/work; simbattle {PATIENT_DUEL} --sandbox {flags}"
                             " --bot 'exec:sh bot.sh' --bot idle")
        return [word.split("/")[-1] for word in played["players"][0]["failure"]["stderr"].split()]

    assert seen("") == ["bot.sh", "notes"]
    assert seen("--env LEVEL --allow ../data") == ["7", "weights", "bot.sh", "notes"]


def test_the_reports_job_gets_only_the_options_that_any_job_needs(sh):
    sh("mkdir bin")
    sh.write("bin/sbatch", '#!/bin/sh\necho "$@" >> calls; echo 7\n').chmod(0o755)
    sh(f"PATH=$PWD/bin:$PATH botarena run {DUEL} --bot easy --bot idle --out run --slurm 2"
       " --sbatch=--array=0-1%1 --sbatch=--exclusive --sbatch=--account=lab")
    shards, report = (set(line.split()) for line in sh("cat calls").splitlines())
    options = {"--array=0-1%1", "--exclusive", "--account=lab"}
    assert (shards & options, report & options) == (options, {"--account=lab"})
