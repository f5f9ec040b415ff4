"""Kits: each of examples/kits from its script to its PDF"""

from pathlib import Path

from measure import measure, report

KITS = Path(__file__).resolve().parents[2] / "examples" / "kits"


def main() -> None:
    for script in sorted(KITS.glob("*/kit.txt")):
        name = script.parent.name
        made, = measure(f"boardgen edit --script '{script}' -o {name}.json")
        printed, = measure(f"print {name}.json -o {name}.pdf")
        report(name, f"script {made.cpu:.2f} s CPU, print {printed.cpu:.2f} s CPU, "
                     f"PDF {Path(f'{name}.pdf').stat().st_size / 1e3:.0f} kB")
