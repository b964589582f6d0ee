"""The journey has a section on the rail, the tutorial, the guide, and tips that lead to it."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.kit.widgets import ActionButton, Button
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import is_plain_way

from ..games import is_passed
from ..occasion import Journey

if TYPE_CHECKING:
    from . import beside_the_board, guide_page, journey_page, lesson_page
else:
    guide_page = OnFirstUse(".guide_page", __package__)
    journey_page = OnFirstUse(".journey_page", __package__)
    lesson_page = OnFirstUse(".lesson_page", __package__)
    beside_the_board = OnFirstUse(".beside_the_board", __package__)


def add_to(shell: Shell) -> None:
    play, add, spots = shell.play, shell.commands.add, shell.spots
    journey = play.part(Journey)

    def show_map() -> None:
        shell.show(journey_page.JourneyPage(shell))

    def show_guide() -> None:
        shell.show(guide_page.GuidePage(play.workers.pages))

    def in_lesson(state: PlayState) -> bool:
        return journey.covers(state.view)

    def can_skip(state: PlayState) -> bool:
        return in_lesson(state) and not is_passed(state.view)

    def needs_its_card(state: PlayState) -> bool:
        is_busy = state.shows_result or state.entry.pencil
        return in_lesson(state) and not is_busy and len(state.boards_on_show) == 1

    def is_new(state: PlayState) -> bool:
        return play.preferences.now.offer_tutorial and is_plain_way(state.view.way)

    journey.map_wanted.connect(show_map)
    journey.chapter_ended.connect(lambda name: shell.show(journey_page.JourneyPage(shell, name)))
    shell.practice_wanted.connect(lambda aim, back: lesson_page.practise(shell, aim, back))
    journey.questions_wanted.connect(lambda step: shell.show(lesson_page.LessonPage(shell, step)))
    add("journey", Menu.PAGES, tr("&Journey"), show_map)
    shell.rail.add_section("journey", tr("Journey"), "M6 21V4h13l-3 4.5 3 4.5H6")
    skip = add("skip_step", Menu.NONE, tr("Skip this step"), journey.skip, when=in_lesson)
    tutorial = add("tutorial", Menu.HELP, tr("&Tutorial"), journey.start_tutorial)
    add("guide", Menu.HELP, tr("&Learn: the guide"), show_guide)

    spots.add(Spot.TOP_BAR, partial(ActionButton, tr("Skip this step ›"), skip, "link"), can_skip)
    spots.add(Spot.TOP_BAR, partial(Button, tr("Back"), show_map), in_lesson)
    invitation = partial(ActionButton, tr("Learn in two minutes"), tutorial, "inviting")
    spots.add(Spot.RULES_CARD, invitation, is_new)
    spots.add(Spot.ABOVE_RULES, lambda: beside_the_board.LessonCard(shell), needs_its_card)
    shell.tips.append(lambda match: beside_the_board.tip(journey, match))
