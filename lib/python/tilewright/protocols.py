"""A bot's side of the two protocols that simbattle and botarena speak."""

import json
from collections.abc import Callable, Iterable, Iterator

from .match import Document

# Takes the start message, an observation and its tick, and returns an action.
Player = Callable[[Document, Document, int], Document]


def answer_json(first: str, lines: Iterable[str], player: Player) -> Iterator[str]:
    """Yields the answers to the messages of tilewright-protocol(7)."""
    start = json.loads(first)
    yield json.dumps({"protocol": 1})
    for message in map(json.loads, lines):
        if message["type"] == "turn":
            action = player(start, message["observation"], message["tick"])
            # NumPy's numbers are not JSON until they are asked for Python's.
            yield json.dumps({"turn": message["turn"], "action": action},
                             default=lambda value: value.tolist())


def answer_contest(first: str, lines: Iterator[str], player: Player) -> Iterator[str]:
    """Yields the answers to the text of tilewright-hypersonic(6), which tells no rules or seed."""
    width, height, index = map(int, first.split())
    start: Document = {"game": "hypersonic", "seat": index + 1, "rules": {},
                       "briefing": {"width": width, "height": height}}
    for tick, top_row in enumerate(lines):
        rows = [top_row.strip(), *(next(lines).strip() for _ in range(height - 1))]
        entities = [list(map(int, next(lines).split())) for _ in range(int(next(lines)))]
        places = {owner: [x, y] for kind, owner, x, y, *_ in entities if kind == 0}
        start.setdefault("seats", max(places) + 1)
        action = player(start, {"rows": rows, "entities": entities}, tick)
        x, y = action.get("to", places[index])
        yield f"{'BOMB' if action.get('bomb') else 'MOVE'} {x} {y}"
