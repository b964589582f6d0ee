"""The review tells each guess as a short story, and opens on the one that mattered most."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bullscows_qt.game.match import Match
from bullscows_qt.play.grading.assessment import costliest_slip, has_luck, helped_rows
from bullscows_qt.rules import Code, Rules, Score, Turn
from bullscows_qt.rules.verdicts import Cause, Grade, GradedTurn, Verdict, lacks_scores
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import number, tr, tr_n

from . import review_wording as words

_STROKE = 0.75
"""A stroke of luck saves at least so many guesses."""
_MOST_BOXES = 28
"""Two guesses with more scores between them cannot be seen at once."""


class Pictured(NamedTuple):
    """A guess is pictured by the scores that it could get, or else by a bar for its caption."""

    name: str
    guess: Code
    split: dict[Score, int]
    caption: str
    bar: float | None = None
    """This share of the bar is filled."""
    received: Score | None = None


class Story(NamedTuple):
    """A story has two sentences about one guess, and pictures it, perhaps with a better one."""

    title: str
    subtitle: str = ""
    text: str = ""
    pictures: tuple[Pictured, ...] = ()
    codes: tuple[Code, ...] = ()
    """These codes were left before the guess, if they were few."""
    figures: str = ""
    pleased: bool = False


def key_moment(match: Match, board: int, rows: Sequence[GradedTurn], own: Collection[int]) -> int:
    """Of a player's `own` rows, pick the costliest slip, a stroke of luck or the best choice."""
    if (slip := costliest_slip(match, board, rows, own)) is not None:
        return slip
    played = [row for row in own if row >= match.setup.origin.given] or own
    strokes = [row for row in played if has_luck(match, board) and _is_stroke(rows[row])]
    if strokes:
        return max(strokes, key=lambda row: rows[row].luck)
    helped = helped_rows(match, board)

    def merit(row: int) -> tuple[bool, bool, float, int]:
        grade = rows[row].grade
        # An opening takes no reasoning, and choosing one of two codes takes no skill.
        return row not in helped, row > 0 and grade.before != 2, -grade.cost, grade.before

    return max(played, key=merit, default=0)


def _is_stroke(turn: GradedTurn) -> bool:
    return turn.luck >= _STROKE and (turn.won or turn.after < _usually_left(turn.grade))


def _usually_left(grade: Grade) -> int:
    return round(sum(size * size for size in grade.split.values()) / grade.before)


def turn_story(rules: Rules, turns: Sequence[Turn], turn: GradedTurn, with_luck: bool) -> Story:
    """Tell of a guess that was played. The one that won is never faulted."""
    grade, title = turn.grade, words.verdict_text(turn.grade, turn.won)
    slipped = grade.verdict not in (Verdict.PERFECT, Verdict.CLOSE) and not turn.won
    lucky = with_luck and _is_stroke(turn) and not slipped
    text = words.cause_text(rules, turns, grade)
    pictures: tuple[Pictured, ...] = (picture(tr("Played", "a guess"), grade, turn.score),)
    if turn.won and grade.before > 1:
        chance = tr_n(
            "{n} code was still possible.", "{n} codes were still possible.", grade.before
        )
        text = paragraph(chance, tr("This guess was the right one."))
    elif lucky:
        text = tr_n(
            "On average this guess would leave {n} code. The score that came left just {after}.",
            "On average this guess would leave {n} codes. The score that came left just {after}.",
            _usually_left(grade),
        ).format(after=number(turn.after))
    elif grade.verdict is not Verdict.PERFECT:
        pictures = _beside_better(pictures[0], grade)
    figures = paragraph(words.cost_text(grade), words.luck_text(turn.luck) if with_luck else "")
    title = tr("A stroke of luck") if lucky else title
    return Story(title, "", text, pictures, grade.codes, figures, pleased=not slipped)


def trial_story(rules: Rules, turns: Sequence[Turn], tried: Grade, played: Grade) -> Story:
    """Tell of a guess that is tried in the place of the one that was played."""
    own = picture(tr("Your try"), tried)
    return Story(
        words.comparison_text(tried, played),
        words.verdict_text(tried),
        words.cause_text(rules, turns, tried),
        _beside_better(own, tried)[:1],
        tried.codes,
        words.cost_text(tried),
        pleased=tried.saves_over(played) > 1e-9 or tried.verdict is Verdict.PERFECT,
    )


def picture(name: str, grade: Grade, received: Score | None = None) -> Pictured:
    return Pictured(name, grade.guess, grade.split, _scores_text(grade.split), None, received)


def _scores_text(split: dict[Score, int]) -> str:
    return tr_n("{n} possible score", "{n} possible scores", len(split))


def _beside_better(own: Pictured, grade: Grade) -> tuple[Pictured, ...]:
    """Picture both guesses by the very measure that the verdict gives as its reason."""
    better = Pictured(
        tr("Better guess"), grade.best, grade.best_split, _scores_text(grade.best_split)
    )
    sizes: tuple[float, ...]
    if grade.cause in (Cause.CANNOT_WIN, Cause.MISSED_LAST_CODE):
        sizes, captions = (0, 1), [tr("Could not win"), tr("Could win")]
    elif grade.cause is Cause.SLOWER_FINISH:
        sizes = grade.expected + max(grade.cost, 0.01), grade.expected
        captions = [
            tr("About {average} guesses to go").format(average=number(size, 2)) for size in sizes
        ]
    elif grade.verdict is not Verdict.PERFECT and not lacks_scores(own.split, better.split):
        sizes = worst = max(own.split.values()), max(better.split.values())
        captions = [tr_n("At worst {n} left", "At worst {n} left", size) for size in worst]
        if len(own.split) + len(better.split) <= _MOST_BOXES:
            return own._replace(caption=captions[0]), better._replace(caption=captions[1])
    else:
        return own, better
    return tuple(
        each._replace(caption=caption, bar=size / max(sizes))
        for each, caption, size in zip((own, better), captions, sizes, strict=True)
    )


def picture_key(rules: Rules, story: Story, in_detail: bool) -> str:
    """Say how to read the story's pictures."""
    if not story.pictures or len(story.codes) == 1:
        return ""
    own, other = story.pictures[0], story.pictures[-1]
    count = sum(own.split.values())
    if rules.words and not rules.hides_own_words:
        left = tr_n("{n} familiar word was left.", "{n} familiar words were left.", count)
    else:
        left = tr_n("{n} code was left.", "{n} codes were left.", count)
    if in_detail:
        outweighed = tr(
            "The better guess has the tallest bar, but its other scores make up for it."
        )
        return paragraph(
            left,
            tr("Each bar is a score (bulls+cows) and the codes it would leave."),
            tr("The score that came is in bold.") if own.received else "",
            outweighed if max(other.split.values()) > max(own.split.values()) else "",
        )
    if story.codes:
        return paragraph(left, tr("Each stands under the score that it would give."))
    if own.bar is not None:
        return left
    framed = tr("The score that came has a thick frame.") if own.received else ""
    return paragraph(left, tr("Each box says how many would give its score."), framed)
