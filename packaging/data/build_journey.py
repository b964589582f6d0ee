"""This rebuilds resources/journey.json: for each lesson, seeded positions that need its idea."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterator

from bullscows_qt.engine.grader import Grader
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.reasoning.choosing import easiest
from bullscows_qt.engine.reasoning.claims import Known
from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.engine.reasoning.steps import Step, Technique
from bullscows_qt.engine.reasoning.sums import Clues
from bullscows_qt.engine.reasoning.techniques import PAIRS
from bullscows_qt.engine.space import code_at
from bullscows_qt.features.coach.questions import MarkQuestion, SolveQuestion, is_good
from bullscows_qt.features.journey.lesson_run import set_question
from bullscows_qt.features.journey.lessons import LESSONS, WORD_LISTS, Activity, Asks, Lesson
from bullscows_qt.features.journey.positions import StoredQuestion
from bullscows_qt.features.puzzles.grades import grade
from bullscows_qt.resources import resource
from bullscows_qt.rules import Code, Rules, Turn, score
from bullscows_qt.rules.notation import write_turn
from bullscows_qt.rules.verdicts import Cause, Verdict

QUESTIONS = 8
MOST_GIVEN = 6
LONGEST_SUPPOSITION = 3
CLEAR_SLIP = 0.25
"""A wrong option costs at least so many guesses."""
Turns = tuple[Turn, ...]


def surplus(more: Code, fewer: Code) -> bool:
    """Say whether one has more copies of a shared symbol than the other."""
    return any(symbol in fewer for symbol in Counter(more) - Counter(fewer))


SCORES: dict[str, Callable[[Code, Code], bool]] = {
    "bulls": lambda secret, guess: not score(secret, guess).cows,
    "cows": lambda secret, guess: score(secret, guess).cows > 0,
    "both": lambda secret, guess: min(score(secret, guess)) > 0,
    "repeats in the guess": lambda secret, guess: len(set(secret)) == 4 and surplus(guess, secret),
    "repeats in the code": lambda secret, guess: len(set(guess)) == 4 and surplus(secret, guess),
}


def rows_behind(step: Step) -> set[int]:
    return set(step.rows).union(*map(rows_behind, step.uses))


def is_needed(question: MarkQuestion) -> bool:
    """Say whether techniques easier than the lesson's leave part of the answer open."""
    clues, order = Clues(question.rules, question.turns), list(Technique)
    easier = order[: order.index(question.step.technique)]
    known, before = clues.table.knowing(list(question.given.facts)), None
    while known != before:
        before = known
        for found in (found for finder in PAIRS for found in finder(clues, before)):
            if Step(found.pattern, (), (), (), ()).technique in easier:
                known = clues.table.learn(known, found.yes, found.no)
    facts = set(clues.table.new_facts(Known(), known))
    return not facts.issuperset(map(question.fact, question.answer))


class Finder:
    """This draws positions for one lesson until they suit it."""

    def __init__(self, lesson: Lesson, rules: Rules) -> None:
        self.lesson, self.rules = lesson, rules
        self.rng = random.Random(f"{lesson.id} {rules}")
        self.grader = Grader()
        self.words = sorted(map(rules.read, rules.secret_words))

    def questions(self) -> list[StoredQuestion]:
        """No two in a row have the same answer, so that repeating oneself earns no stars."""
        found: list[StoredQuestion] = []
        last = None
        while len(found) < QUESTIONS:
            for stored, answer in self.draw():
                if stored not in found and answer != last:
                    found.append(stored)
                    last = answer
        return found

    def draw(self) -> Iterator[tuple[StoredQuestion, object]]:
        """Return a question and its answer, if this draw suits."""
        lesson, secret = self.lesson, self.code()
        if lesson.activity is Activity.SCORE:
            guess = self.code()
            if SCORES[lesson.needs](secret, guess):
                yield StoredQuestion((), (secret, guess)), score(secret, guess)
            return
        guesses = [self.code() for _ in range(lesson.rows)]
        if lesson.needs == "COMPARE":
            guesses[1] = self.neighbour(guesses[0])
        if lesson.needs == "GROUPS":
            digits = self.rng.sample(range(10), 10)
            third = self.rng.sample([digits[0], *digits[7:]], 4)
            guesses = [tuple(digits[:4]), tuple(digits[4:8]), tuple(third)]
        if lesson.needs == "word list":
            guesses[:2] = self.neighbour(secret), self.neighbour(secret)
        if lesson.needs == "REST_OF_ROW" and self.words:
            wrong = set(guesses[1]) - set(secret)
            scoreless = [w for w in self.words if wrong <= set(w) and set(w).isdisjoint(secret)]
            guesses[0] = self.rng.choice(scoreless or [secret])
        if len({secret, *guesses}) <= lesson.rows:
            return
        turns = tuple(Turn(guess, score(secret, guess)) for guess in guesses)
        if options := self.options(secret, turns):
            codes = self.rng.sample(options, len(options))
            answer = codes.index(options[0]), self.rng.random() < 0.5
            yield StoredQuestion(turns, tuple(codes)), answer
        elif lesson.activity is Activity.FIND_GUESS:
            if 4 <= Position.of(self.rules, turns).count <= 12:
                yield StoredQuestion(turns), secret
        elif lesson.activity in (Activity.MARK, Activity.SOLVE):
            question = set_question(lesson, self.rules, StoredQuestion(turns))
            if (
                isinstance(question, MarkQuestion)
                and self.is_plain(question)
                and is_needed(question)
            ):
                yield StoredQuestion(turns), question.answer
            elif isinstance(question, SolveQuestion) and self.is_graded(question):
                yield StoredQuestion(turns), secret

    def code(self) -> Code:
        return self.rng.choice(self.words) if self.words else self.rules.random_code(self.rng)

    def neighbour(self, code: Code) -> Code:
        """Return a code that differs in one place, if one turns up."""
        drawn = (self.code() for _ in range(2000))
        return next((c for c in drawn if score(c, code).bulls == len(code) - 1), code)

    def is_plain(self, question: MarkQuestion) -> bool:
        step, facts = question.step, question.given.facts
        used = rows_behind(step)
        enough_used = len(used) == len(question.turns) or (not step.uses and bool(step.rows))
        # With nothing given, "what is left" would be all of a row.
        grounded = bool(facts) or not (step.given_true or step.given_false)
        one_row_each = all(len(earlier.rows) <= 1 for earlier in step.uses)
        short = len(step.moves) <= LONGEST_SUPPOSITION and len(facts) <= MOST_GIVEN
        if self.lesson.needs == "COMPARE" and step.of_bulls != (self.lesson.asks is Asks.HERE):
            return False
        if self.lesson.needs in ("REST_OF_ROW", "USED_UP") and step.of_bulls:
            return False
        if self.lesson.needs == "NO_PLACE":
            return len(used) == len(question.turns) and not any(s.bulls for _, s in question.turns)
        choice = question.answer != question.choices
        if self.lesson.needs == "GROUPS":
            return choice and not facts and len(step.added + step.taken) == 2
        return (
            enough_used and grounded and one_row_each and short and choice and not step.counts_from
        )

    def is_graded(self, question: SolveQuestion) -> bool:
        techniques = {step.technique for step in question.steps}
        rules, turns = question.rules, question.turns
        if self.lesson.needs == "word list":
            facts = [
                f
                for step in reason(rules, turns, choose=easiest)
                if step.is_direct
                for f in step.facts
            ]
            letters = {fact.symbol for fact in facts if fact.present}
            return Technique.WORD_LIST in techniques and len(letters) >= rules.length - 1
        if self.lesson.needs == "repeats":
            return len(set(question.answer)) < rules.length and grade(rules, turns) == "easy"
        return grade(rules, turns) == self.lesson.needs and len(question.steps) <= 9

    def options(self, secret: Code, turns: Turns) -> list[Code] | None:
        """Return the options, with the right one first."""
        if self.lesson.activity is Activity.PICK_CODE:
            return self.near_misses(secret, turns)
        if self.lesson.activity is not Activity.PICK_GUESS:
            return None
        if self.lesson.needs == "KNOWN_OUT" and all(sum(turn.score) for turn in turns):
            return None
        position, cause = Position.of(self.rules, turns), Cause[self.lesson.needs]
        if not 2 <= position.count <= (6 if cause is Cause.CANNOT_WIN else 100):
            return None
        best = self.grader.grade(self.rules, turns, None, False)
        if (best.cause is Cause.BEST_TEST) != (cause is Cause.BEST_TEST):
            return None
        if cause is Cause.BEST_TEST:
            tried = [code_at(position.codes, index) for index in range(min(position.count, 12))]
        else:
            tried = [self.code() for _ in range(25)]
        played = {turn.guess for turn in turns}
        grades = (
            self.grader.grade(self.rules, turns, c, False)
            for c in dict.fromkeys(tried)
            if c not in played
        )
        worse = [
            each.guess
            for each in grades
            if not is_good(each)
            and each.cost >= (0 if cause is Cause.BEST_TEST else CLEAR_SLIP)
            and each.cause is (Cause.FEW_SCORES if cause is Cause.BEST_TEST else cause)
        ]
        assert best.verdict is Verdict.PERFECT
        return [best.guess, *worse[:2]] if len(worse) >= 2 else None

    def near_misses(self, secret: Code, turns: Turns) -> list[Code] | None:
        """Each wrong option fails one row only, and where there are two rows, a different one."""
        options = [secret]
        for row in (0, len(turns) - 1):
            for code in (self.code() for _ in range(300)):
                fails = [i for i, turn in enumerate(turns) if score(code, turn.guess) != turn.score]
                if fails == [row] and code not in (*options, *(turn.guess for turn in turns)):
                    options.append(code)
                    break
        return options if len(options) == 3 and all(sum(turn.score) for turn in turns) else None


def write_question(rules: Rules, stored: StoredQuestion) -> str:
    turns = (write_turn(rules, turn) for turn in stored.turns)
    return " ".join((*turns, *map(rules.write, stored.codes)))


def questions_of(lesson: Lesson) -> dict[str, list[str]]:
    every_rules = dict.fromkeys(lesson.rules(language) for language in WORD_LISTS)
    return {
        str(rules): [write_question(rules, stored) for stored in Finder(lesson, rules).questions()]
        for rules in every_rules
    }


if __name__ == "__main__":
    built = {}
    for each in LESSONS:
        if not each.is_game:
            print(each.id, flush=True)
            built[each.id] = questions_of(each)
    text = json.dumps(built, indent=1, ensure_ascii=False)
    resource("journey.json").write_text(text + "\n", encoding="utf-8")
