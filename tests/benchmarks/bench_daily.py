"""Two years of daily puzzles: their answers, the coach's solutions, and the time to make them."""

from collections import Counter
from datetime import timedelta
from itertools import permutations
from statistics import median

from bullscows_qt.engine.explaining import solution
from bullscows_qt.features.daily.codes import FIRST_DAY, daily_puzzle
from bullscows_qt.features.puzzles.grades import grade
from tests.benchmarks import tools

days = [FIRST_DAY + timedelta(days) for days in range(730)]
waits, made = zip(*(tools.timed(daily_puzzle, day) for day in days), strict=True)
tools.report("Making one, median", median(waits) * 1000, "ms")
tools.report("Making one, slowest", max(waits) * 1000, "ms", 100)

codes, wrong, steps = list(permutations(range(10), 4)), 0, []
for match in made:
    fitting = [code for code in codes if all(clue.fits(code) for clue in match.board.turns)]
    wrong += fitting != [match.board.secret]
    steps.append(len(solution(match.rules, match.board.turns)))
tools.report("Without just one answer, by brute force", wrong, "puzzles", 0)
print(f"Steps in the solution: {min(steps)} to {max(steps)}, median {median(steps):g}")
print("Clues:", Counter(len(match.board.turns) for match in made))
print("Grades:", Counter(str(grade(match.rules, match.board.turns)) for match in made))
