"""The figures that the guide teaches from."""

import pytest

from bullscows_qt.engine import Strategy
from bullscows_qt.features.coach import guide_figures
from bullscows_qt.features.coach.guide_figures import perfect_shares, work_out_guide
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind
from tests.support.known import COLOURS, NUMBERS, every_code, groups


@pytest.fixture(autouse=True)
def nothing_measured_yet(monkeypatch):
    monkeypatch.setattr(guide_figures, "_measured", {})


def test_perfect_play_is_worked_out_once():
    done = []
    assert perfect_shares("colours:2x2", done.append) == {1: 0.25, 2: 0.5, 3: 0.25}
    assert done
    perfect_shares("colours:2x2", pytest.fail)


@pytest.mark.parametrize("notation", ["words:3@gone", "numbers:5"])
def test_perfect_play_is_unknown_for_words_and_large_games(notation):
    assert perfect_shares(notation, unwatched) == {}


def test_the_guide_figures_agree_with_counting_and_with_the_published_totals():
    found = work_out_guide(unwatched)
    assert found.opening == groups((0, 1, 2, 3), every_code(NUMBERS))
    assert len(found.patterns) == 5
    for text, left in found.patterns.items():
        sizes = groups(COLOURS.read(text), every_code(COLOURS)).values()
        assert left == sum(size * size for size in sizes) / 1296
    totals = {key: played.total for key, played in found.played.items()}
    assert totals[Kind.NUMBERS, Strategy.PERFECT] == 26274 < totals[Kind.NUMBERS, Strategy.FAIR]
    assert totals[Kind.COLOURS, Strategy.PERFECT] == 5625 < totals[Kind.COLOURS, Strategy.FAIR]
    shares = perfect_shares("colours", unwatched)
    assert sum(taken * share for taken, share in shares.items()) == pytest.approx(5625 / 1296)
