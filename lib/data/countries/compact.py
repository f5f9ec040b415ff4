"""Makes outlines.json from countries-50m.json of the npm package world-atlas 2.0.2.

Usage: compact.py countries-50m.json > outlines.json

Every coordinate is kept. An arc's deltas become one string: each number is zigzag-coded and
written five bits to a base64url digit, lowest first, with 32 added to all digits but its last.
"""

import hashlib
import json
import sys
from pathlib import Path

SOURCE_SHA256 = "04342cdc1e3016bcd7db1630de95684d67b79fe3c8c460321e87aef469502394"
DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
BASE = len(DIGITS) // 2


def encode(number: int) -> str:
    rest = 2 * number if number >= 0 else -2 * number - 1
    text = ""
    while rest >= BASE:
        text += DIGITS[BASE + rest % BASE]
        rest //= BASE
    return text + DIGITS[rest]


def main() -> None:
    source = Path(sys.argv[1]).read_bytes()
    if hashlib.sha256(source).hexdigest() != SOURCE_SHA256:
        sys.exit("This is not the file of world-atlas 2.0.2; share links depend on that one.")
    topology = json.loads(source)
    countries = {
        shape["properties"]["name"]:
            [shape["arcs"]] if shape["type"] == "Polygon" else shape["arcs"]
        for shape in topology["objects"]["countries"]["geometries"]
        if shape["properties"]["name"] != "Antarctica"}
    arcs = ["".join(encode(number) for point in arc for number in point)
            for arc in topology["arcs"]]
    compact = {**topology["transform"], "countries": dict(sorted(countries.items())), "arcs": arcs}
    sys.stdout.buffer.write(
        json.dumps(compact, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")


if __name__ == "__main__":
    main()
