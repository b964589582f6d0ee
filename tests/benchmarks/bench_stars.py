"""Whether stars put players in the right order, and whether any use of help earns more of them."""

from statistics import mean, stdev

from bullscows_qt.rules import Kind, parse_rules
from tests.support import star_players as players
from tests.support.star_players import LADDER, Leaning, every_leaning, on_moves, stars

GAMES, GAMES_FOR_EACH_WAY, MOVES = 200, 4, 4
OTHERS = {
    "half random, half consistent": (players.careless, None),
    "consistent, hints for guesses 2 to 4": (players.consistent, Leaning(on_moves(2, 3, 4))),
}

for kind in Kind:
    for name, style in (LADDER | OTHERS).items():
        earned = stars(parse_rules(kind), GAMES, *style)
        error = stdev(earned) / GAMES**0.5
        print(f"{kind}, {name}: {mean(earned):.2f} stars, standard error {error:.2f}", flush=True)

ways = every_leaning(MOVES)
for kind in Kind:
    rules = parse_rules(kind)
    for player in (players.at_random, players.tiring, players.careless, players.consistent):
        alone = stars(rules, GAMES_FOR_EACH_WAY, player)
        helped = [stars(rules, GAMES_FOR_EACH_WAY, player, way) for way in ways.values()]
        gains = [ours - own for way in helped for ours, own in zip(way, alone, strict=True)]
        print(
            f"{kind}, {player.__name__}: {mean(alone):.2f} alone, {max(map(mean, helped)):.2f} "
            f"with the best of {len(ways)} ways; help earned more in {sum(g > 0 for g in gains)} "
            f"of {len(gains):,} games",
            flush=True,
        )
