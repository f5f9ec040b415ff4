"""Boards and maps, from the tool's start to its exit"""

from measure import measure, output_of, report

ARENAS = 20_000


def main() -> None:
    for work, flags in (("the European Union, 120 tiles across", "--country EU --width 120"),
                        ("a hexagon of 100 layers", "--layers 100")):
        command = f"boardgen {flags}"
        milliseconds = 1000 * measure(command)[0].wall
        report(work, f"{milliseconds:.0f} ms, {len(output_of(command)) / 1000:.0f} kB")
    island = measure("mapgen island --layers 100 --seed 1")[0]
    report("an island on those 29,701 tiles", f"{1000 * island.wall:.0f} ms")
    arenas = measure(f"mapgen arena --seed 1 --count {ARENAS} --jobs 1")[0]
    report("classic arenas, one thread", f"{ARENAS / arenas.wall:,.0f} a second")
