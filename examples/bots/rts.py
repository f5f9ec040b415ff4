#!/usr/bin/env python3
"""A starter bot for rts: it gathers, builds armories, and attacks with all its soldiers.

Try it: botarena check rts --bot 'exec:python3 rts.py'
"""

import json
import random
import sys
from typing import Any

Message = dict[str, Any]

ARMORIES = 3
ARMY = 8
HOME_RADIUS = 9


class Bot:
    def __init__(self, start: Message) -> None:
        self.briefing = start["briefing"]
        self.random = random.Random(start["seed"])

    def can_pay(self, view: Message, kind: str) -> bool:
        cost = self.briefing["costs"][kind]
        return all(view["bank"][resource] >= cost[resource] for resource in cost)

    def work(self, view: Message, workers: list[Message]) -> list[Message]:
        """An order that cannot be carried out is refused without harm, so this simply tries."""
        idle = [worker["id"] for worker in workers if worker["job"] == "idle"]
        orders: list[Message] = [{"do": "cut", "units": [unit]} for unit in idle]
        orders += [{"do": "mine", "units": [unit]} for unit in idle if unit % 3 == 0]
        armories = sum(building["kind"] == "armory" for building in view["buildings"])
        jobs = [worker["job"] for worker in workers]
        if workers and armories < ARMORIES and "build" not in jobs and self.can_pay(view, "armory"):
            site = [middle + self.random.randint(-HOME_RADIUS, HOME_RADIUS)
                    for middle in self.briefing["start"]]
            builder = workers[0]["id"]
            orders.append({"do": "build", "units": [builder], "kind": "armory", "at": site})
        if len(workers) < view["caps"]["worker"]:
            orders.append({"do": "train", "kind": "worker"})
        elif armories > 0:
            orders.append({"do": "upgrade"})
        return orders

    def fight(self, view: Message, soldiers: list[Message]) -> list[Message]:
        orders: list[Message] = [{"do": "train", "kind": "soldier"}]
        waiting = [soldier["id"] for soldier in soldiers if soldier["job"] != "assault"]
        if len(soldiers) >= ARMY and waiting:
            anywhere = [self.random.randrange(self.briefing[side]) for side in ("width", "height")]
            known = [thing["at"] for thing in view["enemy_buildings"]]
            orders.append({"do": "assault", "units": waiting, "at": (known or [anywhere])[0]})
        return orders

    def decide(self, view: Message) -> Message:
        workers = [unit for unit in view["units"] if unit["kind"] == "worker"]
        soldiers = [unit for unit in view["units"] if unit["kind"] == "soldier"]
        orders = self.work(view, workers) + self.fight(view, soldiers)
        # `log` and `draw` change nothing in the match. They show in its replay.
        return {"action": {"orders": orders},
                "log": f"{len(soldiers)} of {ARMY} soldiers for an attack",
                "draw": [{"text": order["do"], "at": order["at"]}
                         for order in orders if "at" in order]}


def main() -> None:
    bot = Bot(json.loads(input()))
    print(json.dumps({"protocol": 1}), flush=True)
    for message in map(json.loads, sys.stdin):
        if message["type"] == "turn":
            decision = bot.decide(message["observation"])
            print(json.dumps({"turn": message["turn"], **decision}), flush=True)


if __name__ == "__main__":
    main()
