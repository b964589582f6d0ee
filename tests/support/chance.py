"""What the game leaves to chance falls the same way in each run of a test."""

import random
import secrets
import sys
from collections import defaultdict
from itertools import count


def seed_everything(monkeypatch, name):
    """Each function that asks has its own series, so the order of threads does not matter."""
    asked = defaultdict(count)

    class Seeded(random.Random):
        def __init__(self, seed=None):
            if seed is None:
                caller = sys._getframe(1).f_code.co_qualname
                seed = f"{name} {caller} {next(asked[caller])}"
            super().__init__(seed)

    random.seed(name)
    monkeypatch.setattr(random, "Random", Seeded)
    monkeypatch.setattr(random, "SystemRandom", Seeded)
    monkeypatch.setattr(secrets, "token_hex", lambda size: Seeded().randbytes(size).hex())
