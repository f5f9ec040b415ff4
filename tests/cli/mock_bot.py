"""An outside bot for any game that gives no orders, and misbehaves on request.

Usage: mock_bot.py [DEED [TURN]]
"""

import json
import os
import signal
import sys
import time


def hang():
    time.sleep(3600)


def flood(stream, text):
    while True:
        stream.write(text * 4096)


def leave_a_daemon():
    """A grandchild in a session of its own, which keeps all three pipes open."""
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            hang()
        os._exit(0)
    os.wait()


def swarm():
    while os.fork() != 0:
        pass
    hang()


def hoard():
    hoarded = []
    for _ in range(400):
        hoarded.append(b"x" * 2**20)
    hang()


def answer_blindly(turn):
    for later in range(turn, sys.maxsize):
        print(json.dumps({"turn": later}), flush=True)


def meet_the_other_bot():
    """Returns only if the other bot was asked before this one has answered."""
    open(f"thinking {os.getpid()}", "x").close()
    while sum(name.startswith("thinking") for name in os.listdir()) < 2:
        time.sleep(0.01)


def wait_for_a_signal():
    open("waiting" + os.environ.get("SLURM_ARRAY_TASK_ID", ""), "w").close()
    while not os.path.exists("go on"):
        time.sleep(0.01)


DEEDS = {
    "hang": lambda turn: hang(),
    "exit": lambda turn: sys.exit(3),
    "raise": lambda turn: 1 / 0,
    "segfault": lambda turn: os.kill(os.getpid(), signal.SIGSEGV),
    "flood-line": lambda turn: flood(sys.stdout, "x"),
    "flood-lines": lambda turn: flood(sys.stdout, json.dumps({"turn": turn}) + "\n"),
    "flood-errors": lambda turn: flood(sys.stderr, "noise "),
    "chatter": lambda turn: sys.stderr.write("noise " * 500_000),
    "binary": lambda turn: os.write(1, b"\xff\x00\xfe\n"),
    "binary-hang": lambda turn: (os.write(1, b"\xff\x00"), hang()),
    "debug": lambda turn: print("thinking..."),
    "blank": lambda turn: print(),
    "bad-action": lambda turn: print(json.dumps({"turn": turn, "action": {"dance": 1e300}})),
    "no-newline": lambda turn: (os.write(1, b"{}"), hang()),
    "close-output": lambda turn: (os.close(1), hang()),
    "close-input": lambda turn: (os.close(0), hang()),
    "never-read": answer_blindly,
    "daemon": lambda turn: leave_a_daemon(),
    "daemon-exit": lambda turn: (leave_a_daemon(), sys.exit(0)),
    "daemon-hang": lambda turn: (leave_a_daemon(), wait_for_a_signal(), hang()),
    "swarm": lambda turn: swarm(),
    "hoard": lambda turn: hoard(),
    "nap": lambda turn: time.sleep(0.3),
    "meet": lambda turn: meet_the_other_bot(),
    "wait": lambda turn: wait_for_a_signal(),
}


def main(deed=None, turns="0"):
    sys.stdin.readline()
    print('{"protocol": 1}', flush=True)
    for message in map(json.loads, sys.stdin):
        if message["type"] == "turn":
            if deed and (turns == "all" or message["turn"] == int(turns)):
                DEEDS[deed](message["turn"])
            print(json.dumps({"turn": message["turn"]}), end="\r\n", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
