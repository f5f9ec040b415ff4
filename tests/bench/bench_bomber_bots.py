"""Bomber's bots: kills against an idle opponent, fairness of seats, and the campaign's stages"""

import json
from typing import Any

from measure import output_of, report

FIRST_SEED = 1_000_000  # Far from those that the bots were tuned on.
STAGES = 50
TRIES = 100

Result = dict[str, Any]


def play(flags: str, matches: int) -> list[Result]:
    lines = output_of(f"simbattle {flags} --matches {matches} --seed {FIRST_SEED}").splitlines()
    return [json.loads(line) for line in lines]


def share_with(results: list[Result], statistic: str) -> float:
    counts = [int(result["players"][0]["stats"][statistic]) for result in results]
    return sum(count > 0 for count in counts) / len(results)


def measure_hunts(bot: str) -> None:
    results = play(f"bomber --map classic --bot {bot} --bot idle --set pressure_rings=0 "
                   "--set round_ticks=36000", 1000)
    report(f"{bot} against idle", f"kills {share_with(results, 'kills'):.1%}, "
                                  f"suicides {share_with(results, 'suicides'):.1%}")


def measure_seats(bot: str, seats: int) -> None:
    results = play(f"bomber --map classic {f'--bot {bot} ' * seats}", 10_000)
    firsts = [[seat for seat in range(seats) if result["players"][seat]["rank"] == 1]
              for result in results]
    shares = [sum(1 / len(first) for first in firsts if seat in first) / len(results)
              for seat in range(seats)]
    decided = sum(len(first) == 1 for first in firsts) / len(results)
    report(f"{seats} {bot} bots",
           f"shares {' '.join(f'{share:.1%}' for share in shares)}, decided {decided:.1%}")


def measure_search(opponent: str) -> None:
    output_of(f"botarena run bomber --bot search --bot rival={opponent} --matches 1000 "
              f"--seed {FIRST_SEED} --out against")
    pair, = json.loads(output_of("botarena rate against --json; rm -r against"))["pairs"]
    wins, draws, losses = pair["wins"], pair["draws"], pair["losses"]
    report(f"search against {opponent}",
           f"{(wins + draws / 2) / (wins + draws + losses):.1%}: {wins} wins, {draws} draws, "
           f"{losses} losses")


def clear_rate(stage: int, lives: int, tries: int) -> float:
    flags = f"campaign --bot arcade --set stage={stage} --set stage_count=1 --set lives={lives}"
    return share_with(play(flags, tries), "stages")


def main() -> None:
    for bot in ("normal", "arcade"):
        measure_hunts(bot)
        measure_seats(bot, 2)
        measure_seats(bot, 4)
    measure_search("arcade")
    measure_search("arcade:reaction=0,patience=7200")
    report("arcade on stage 1, 1,000 seeds",
           f"{clear_rate(1, 3, 1000):.1%} with three lives, {clear_rate(1, 1, 1000):.1%} with one")
    for first in range(1, STAGES, 10):
        rates = [clear_rate(stage, 3, TRIES) for stage in range(first, first + 10)]
        report(f"stages {first} to {first + 9}", " ".join(f"{rate:4.0%}" for rate in rates))
