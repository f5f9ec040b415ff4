"""Bots that are programs: how they fail, what they leave behind, and botarena check."""

import json
import os
import shlex
import signal
import socket
import sys
from pathlib import Path

import pytest

from conftest import ROOT, wait_until

MOCK = ROOT / "tests/cli/mock_bot.py"

# No busy machine reaches these.
AMPLE = "--start-ms 250000 --turn-ms 250000 --memory-mb 99000"
DUEL = "simbattle bomber --map duel --set round_ticks=120"


def mock(*arguments, label="mock"):
    command = shlex.join([sys.executable, str(MOCK), *map(str, arguments)])
    return f"--bot {shlex.quote(f'{label}=exec:{command}')}"


def processes_in(folder):
    """Keepers, bots and all their descendants work in the test's folder."""
    def works_there(process):
        try:
            return (process / "cwd").readlink() == folder
        except OSError:
            return False

    return [int(process.name) for process in Path("/proc").glob("[0-9]*") if works_there(process)]


def check_forfeit(sh, command, status, cause):
    failed, winner = sh.document(command)["players"]
    assert (failed["status"], failed["rank"], winner["status"], winner["rank"]) == (
        status, 2, "ok", 1)
    assert cause in failed["failure"]["reason"] + failed["failure"]["stderr"]
    assert len(failed["failure"]["stderr"]) <= 4096
    assert processes_in(sh.folder) == []


@pytest.mark.parametrize("deed, status, cause", [
    ("exit", "crash", "exited with status 3 at turn 2"),
    ("raise", "crash", "ZeroDivisionError"),
    ("segfault", "crash", "killed by signal 11"),
    ("daemon-exit", "crash", "exited with status 0"),
    ("swarm", "crash", "limit of 256 processes"),
    ("flood-line", "invalid", "a line of over 1,048,576 bytes"),
    ("flood-lines", "invalid", "at turn 3: expected one line for each turn"),
    ("binary", "invalid", r'answered "\xff\x00\xfe"'),
    ("debug", "invalid", '"thinking..." at turn 2: expected a JSON object'),
    ("blank", "invalid", 'answered ""'),
    ("bad-action", "invalid", "dance"),
])
def test_a_bot_that_misbehaves_forfeits(sh, deed, status, cause):
    check_forfeit(sh, f"{DUEL} {AMPLE} {mock(deed, 2)} --bot idle", status, cause)


@pytest.mark.parametrize("script, status, cause", [
    ("sleep 999", "timeout", "does it flush"),
    ("setsid sleep 999 & sleep 999", "timeout", "took more than 1 ms and its bank of 200 ms"),
    ("yes noise >&2", "timeout", "took more than"),
])
def test_a_bot_that_never_answers_times_out(sh, script, status, cause):
    bot = shlex.quote(f"""exec:echo '{{"protocol":1}}'; {script}""")
    check_forfeit(sh, f"{DUEL} --start-ms 250000 --turn-ms 1 --bank-ms 200 --bot {bot} --bot idle",
                  status, cause)


@pytest.mark.parametrize("before, answer, status, cause", [
    ("", "{}", "timeout", 'it wrote "{}" and no newline'),
    ("", r"\377", "invalid", "expected text"),
    ("exec <&-;", "", "crash", "closed its standard input"),
    ("", "".join(f'{{"turn":{turn}}}\\n' for turn in range(2000)), "timeout", "not reading"),
], ids=["no newline", "binary", "closed input", "never reads"])
def test_silence_is_explained(sh, before, answer, status, cause):
    """All is done in the time of the start, so that the short turn cannot be a race."""
    sh.write("answers", sh(f"printf '{{\"protocol\":1}}\\n{answer}' | base64"))
    bot = shlex.quote(f"exec:{before} base64 -d answers >all; cat all; sleep 999")
    check_forfeit(sh, "simbattle bomber --map duel --set turn_ticks=1 --start-ms 250000 "
                      f"--turn-ms 200 --bank-ms 0 --bot {bot} --bot idle", status, cause)


def test_the_start_has_a_limit_of_its_own(sh):
    check_forfeit(sh, f"{DUEL} --start-ms 50 --turn-ms 250000 --bot 'exec:sleep 999' --bot idle",
                  "timeout", "more than 50 ms at the start")


def test_the_memory_limit(sh):
    check_forfeit(sh, f"{DUEL} --start-ms 250000 --turn-ms 250000 --memory-mb 100 "
                      f"{mock('hoard')} --bot idle", "crash", "memory limit of 100 MB")


def test_the_bank_pays_for_a_slow_turn_until_it_is_empty(sh):
    limits = "--start-ms 250000 --turn-ms 1"
    slow_once = sh.document(f"{DUEL} {limits} --bank-ms 250000 {mock('nap', 1)} --bot idle")
    assert slow_once["players"][0]["status"] == "ok"
    check_forfeit(sh, f"{DUEL} {limits} --bank-ms 500 {mock('nap', 'all')} --bot idle",
                  "timeout", "its bank of 500 ms")


@pytest.mark.parametrize("deed", ["chatter", "daemon"])
def test_noise_and_helpers_are_no_fault_and_are_cleared_away(sh, deed):
    result = sh.document(f"{DUEL} {AMPLE} {mock(deed)} --bot idle")
    assert (result["ticks"], result["players"][0]["status"]) == (120, "ok")
    assert processes_in(sh.folder) == []


def test_bots_of_a_match_think_at_the_same_time(sh):
    result = sh.document(f"{DUEL} {AMPLE} {mock('meet')} {mock('meet')}")
    assert [player["status"] for player in result["players"]] == ["ok", "ok"]


def test_the_others_play_on_and_those_who_fail_together_draw(sh):
    result = sh.document(f"simbattle bomber --map classic --set round_ticks=300 {AMPLE} "
                         f"{mock('exit', 1)} {mock('exit', 5)} {mock()} --bot idle")
    assert ([player["rank"] for player in result["players"]], result["ticks"]) == (
        [4, 3, 1, 1], 300)
    both = sh.document(f"{DUEL} {AMPLE} {mock('exit', 1)} {mock('debug', 1)}")
    assert [player["rank"] for player in both["players"]] == [1, 1]


def test_no_descriptor_is_lost_over_many_failures(sh):
    sh(f"ulimit -n 68; botarena run bomber --map duel {AMPLE} --bot exec:true --bot exec:yes "
       "--matches 300 --jobs 2 --out night -q")
    bots = sh.document("botarena rate night --json")["bots"]
    assert [(bot["crashes"], bot["invalid"]) for bot in bots] == [(300, 0), (0, 300)]
    assert "use fewer --jobs" in sh.error(
        "ulimit -n 68; botarena run night --matches 600 --jobs 9 -q")


@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGTERM])
def test_nothing_survives_the_runner(sh, death):
    bots = f"{mock('daemon-hang')} --bot idle"
    with sh.start(f"botarena run bomber {AMPLE} {bots} --out x") as runner:
        wait_until((sh.folder / "waiting").exists)
        assert len(processes_in(sh.folder)) >= 4
        runner.send_signal(death)
    wait_until(lambda: processes_in(sh.folder) == [])
    assert (sh.folder / "x/results.jsonl").read_text() == ""


@pytest.mark.parametrize("command, cause", [
    ("./none", "cannot start ./none: No such file or directory"),
    ("bot.sh", "write ./bot.sh"),
    ("./bot.sh", "Permission denied"),
    ("./bare", "must begin with #!"),
    (f"{sys.executable} bto.py", "bto.py"),
    ("cd . && ./none", "exited with status 127"),
])
def test_a_bot_that_cannot_be_started_stops_the_run_at_once(sh, command, cause):
    sh.write("bot.sh", "#!/bin/sh\n")
    sh.write("bare", "true\n").chmod(0o755)
    bots = f"{AMPLE} --bot idle --bot {shlex.quote('lost=exec:' + command)}"
    for tool in (DUEL, "botarena run bomber --out night --bot easy"):
        message = sh.error(f"{tool} {bots}")
        assert cause in message and 'bot "lost"' in message
    assert not (sh.folder / "night").exists()


def test_a_changed_bot_is_refused_by_name_also_in_the_middle_of_a_run(sh):
    sh.write("bot.py", MOCK.read_text())
    run = (f"botarena run bomber --map duel --set round_ticks=60 {AMPLE} --bot idle --out night "
           f"--bot 'mine=exec:{sys.executable} bot.py wait' --watch weights --matches 2")
    sh.write("weights", "1")
    with sh.start(run) as runner:
        wait_until((sh.folder / "waiting").exists)
        sh.write("bot.py", MOCK.read_text() + "# better\n")
        sh.write("go on", "")
        assert '"bot.py" of bot "mine" has changed' in runner.stderr.read()
    assert (runner.returncode, (sh.folder / "night/results.jsonl").read_text()) == (1, "")
    assert '"bot.py" of bot "mine" has changed' in sh.error(run)
    sh.write("bot.py", MOCK.read_text())
    sh(run)
    assert '"bank_ms" differs' in sh.error(f"{run} --bank-ms 5")
    sh.write("weights", "2")
    assert '"weights" has changed' in sh.error("botarena run night --matches 4")


def test_time_for_which_the_runner_was_stopped_is_not_held_against_a_bot(sh):
    """Once the bot is waiting, its 3 s pass only while the runner is stopped."""
    with sh.start(f"{DUEL} --start-ms 250000 --turn-ms 3000 --bank-ms 0 {mock('wait')} "
                  "--bot idle") as runner:
        wait_until((sh.folder / "waiting").exists)
        os.kill(runner.pid, signal.SIGSTOP)
        sh("sleep 3.1")
        os.kill(runner.pid, signal.SIGCONT)
        sh("sleep 0.1; touch 'go on'")
        assert json.load(runner.stdout)["players"][0]["status"] == "ok"


def test_the_sandbox_has_no_network_and_no_file_to_write(sh):
    if sh.attempt("bwrap --unshare-all --ro-bind / / --proc /proc true").returncode != 0:
        pytest.skip("bubblewrap cannot run here")
    with socket.create_server(("127.0.0.1", 0)) as server:
        sh.write("call.py", f"import socket; socket.create_connection({server.getsockname()})")
        for deed, cause in [(f"{sys.executable} call.py", "ConnectionRefusedError"),
                            ("touch written", "Read-only file system")]:
            bot = shlex.quote(f"exec:{deed} && {sys.executable} {shlex.quote(str(MOCK))}")
            command = f"{DUEL} {AMPLE} --bot {bot} --bot idle"
            check_forfeit(sh, f"{command} --sandbox", "crash", cause)
            assert sh.document(command)["players"][0]["status"] == "ok"
    assert sh.document(f"{DUEL} {AMPLE} --sandbox {mock()} --bot idle")["ticks"] == 120


def test_a_failure_is_kept_with_its_match_and_reported(sh):
    warning = sh.warnings(f"botarena run bomber --map duel {AMPLE} --bot idle {mock('raise', 4)} "
                          "--matches 4 --jobs 1 --out night")
    assert warning.count("\n") == 1 and 'bot "mock" forfeits match 0 (crash)' in warning
    assert "mock first failed in match 0: it exited with status 1 at turn 4" in sh(
        "botarena rate night")
    assert sh("botarena rate night --times").splitlines()[1].split()[:2] == ["mock", "16"]
    assert '"mock" forfeits' in sh.warnings(f"{DUEL} {AMPLE} --bot idle {mock('exit')} --summary")


def test_check_finds_a_crash_that_comes_after_random_has_lost(sh):
    result = sh.attempt(f"botarena check bomber --map duel {AMPLE} --matches 1 --seed 3 "
                        f"{mock('raise', 35)}")
    assert result.returncode == 1 and b"against normal" in result.stdout


def test_check_says_what_is_wrong(sh):
    check = f"botarena check bomber --map duel --set round_ticks=60 {AMPLE}"
    report = sh(f"{check} {mock('daemon')}")
    assert "FAIL" not in report
    assert "never gave an order" in report and "left other processes running" in report
    for deed, advice in [("raise", "| ZeroDivisionError"), ("debug", "else to standard error")]:
        result = sh.attempt(f"{check} {mock(deed)}")
        assert (result.returncode, result.stdout[:4]) == (1, b"FAIL")
        assert advice in result.stdout.decode()
    assert "exec:COMMAND" in sh.error(f"{check} --bot normal", status=2)
