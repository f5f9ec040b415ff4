#!/usr/bin/env python3
"""A bot for nim.py. Its argument, from 0 to 1, is how often it looks for the best move."""

import random
import sys

for line in sys.stdin:
    stones = int(line)
    is_careful = random.random() < float(sys.argv[1])
    print(stones % 4 if is_careful and stones % 4 else random.randint(1, min(3, stones)),
          flush=True)
