#!/usr/bin/env python3
"""A small referee, for Nim: take from one to three stones, and whoever takes the last one wins.

    botarena run nim --referee 'python3 nim.py {seed} {bots}' --matches 20 --out nim \\
      --bot 'sharp=exec:python3 player.py 0.9' --bot 'sloppy=exec:python3 player.py 0.3'

A bot reads the number of stones on a line, and answers with the number that it takes.
"""

import json
import random
import select
import shlex
import subprocess
import sys

SECONDS_FOR_A_MOVE = 10


class Forfeit(Exception):
    """Its argument is the status that botarena records."""


def ask(bot: "subprocess.Popen[bytes]", stones: int) -> int:
    assert bot.stdin and bot.stdout
    try:
        bot.stdin.write(b"%d\n" % stones)
    except BrokenPipeError:
        raise Forfeit("crash") from None
    if not select.select([bot.stdout], [], [], SECONDS_FOR_A_MOVE)[0]:
        raise Forfeit("timeout")
    answer = bot.stdout.readline().strip()
    if answer not in (b"1", b"2", b"3")[:stones]:
        raise Forfeit("invalid" if answer else "crash")
    return int(answer)


def main(seed: str, *commands: str) -> None:
    # botarena ends whatever we leave running.
    bots = [subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                             bufsize=0) for command in commands]
    stones = random.Random(int(seed)).randint(15, 30)
    players = [{"rank": 1, "status": "ok"} for _ in bots]
    turns = 0
    try:
        while stones > 0:
            taken = ask(bots[turns % 2], stones)
            print(f"seat {turns % 2 + 1} takes {taken} of {stones}")
            stones -= taken
            turns += 1
    except Forfeit as forfeit:
        players[turns % 2]["status"] = str(forfeit)
    # Whoever is to move now has lost.
    players[turns % 2]["rank"] = 2
    print(json.dumps({"ticks": turns, "players": players}))


if __name__ == "__main__":
    main(*sys.argv[1:])
