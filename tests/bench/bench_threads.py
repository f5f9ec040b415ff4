"""Threads: two against one, beside what two separate processes get out of the machine"""

from measure import measure, output_of, report

FOUR = "--bot normal " * 4

# Each takes about a second on one thread.
BATCHES = {
    "mapgen rts": "mapgen rts --size large --count 1600 --seed 1",
    "mapgen arena": "mapgen arena --count 50000 --seed 1",
    "mapgen island": "mapgen island --layers 20 --count 300 --seed 1",
    "mapgen world": "mapgen world --count 200 --seed 1",
    "migrate": "migrate islands.jsonl --to tiles",
    "render": "render islands.jsonl --width 300 -o $(mktemp -d -p .)/{n}.png",
    "simbattle bomber": f"simbattle bomber --map classic {FOUR} --matches 1000 --seed 1",
    "simbattle hypersonic": f"simbattle hypersonic --map classic {FOUR} --matches 12000 --seed 1",
    "simbattle rts": "simbattle rts --map small --bot rush --bot balanced --matches 100 --seed 1",
    "simbattle siege": "simbattle siege --matches 10000 --seed 1",
    "botarena run": "botarena run bomber --bot normal --bot arcade --matches 2000 --seed 1 "
                    "--out $(mktemp -d -p .)",
}


def main() -> None:
    output_of("mapgen island --layers 12 --count 300 --seed 1 -o islands.jsonl")
    for work, batch in BATCHES.items():
        alone = f"{batch} --jobs 1"
        one, two, apart = measure(alone, f"{batch} --jobs 2", f"{alone} & {alone}; wait $!", runs=5)
        report(work, f"{one.wall / two.wall:.2f} times; "
                     f"two processes {2 * one.wall / apart.wall:.2f} times")
