"""Threads: two against one, beside what two separate processes get out of the machine"""

from measure import measure, output_of, report

FOUR = "--bot normal " * 4
FOLDER = "$(mktemp -d -p .)"

# Each takes about two seconds on one thread.
BATCHES = {
    "mapgen rts": "mapgen rts --size large --count 3500 --seed 1",
    "mapgen arena": "mapgen arena --count 100000 --seed 1",
    "mapgen island": "mapgen island --layers 20 --count 1500 --seed 1",
    "mapgen world": "mapgen world --count 600 --seed 1",
    "migrate": "migrate many.jsonl --to tiles",
    "render": f"render some.jsonl --width 600 -o {FOLDER}/{{n}}.png",
    "print": f"print few.jsonl -o {FOLDER}/{{n}}.pdf",
    "simbattle bomber": f"simbattle bomber --map classic {FOUR} --matches 2000 --seed 1",
    "simbattle hypersonic": f"simbattle hypersonic --map classic {FOUR} --matches 24000 --seed 1",
    "simbattle rts": "simbattle rts --map small --bot rush --bot balanced --matches 300 --seed 1",
    "simbattle siege": "simbattle siege --map level-3 --matches 8000 --seed 1",
    "botarena run": "botarena run bomber --bot normal --bot arcade --matches 3000 --seed 1 "
                    f"--out {FOLDER}",
}
ISLANDS = {"many": 2000, "some": 40, "few": 30}


def main() -> None:
    for name, count in ISLANDS.items():
        output_of(f"mapgen island --layers 12 --count {count} --seed 1 -o {name}.jsonl")
    for work, batch in BATCHES.items():
        alone = f"{batch} --jobs 1"
        one, two, apart = measure(alone, f"{batch} --jobs 2", f"{alone} & {alone}; wait $!", runs=5)
        report(work, f"{one.wall:.1f} s; {one.wall / two.wall:.2f} times; "
                     f"two processes {2 * one.wall / apart.wall:.2f} times")
