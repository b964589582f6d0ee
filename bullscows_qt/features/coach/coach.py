"""The coach puts the adviser's help into words, and points out scores that conflict."""

from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.game.moves import Correct
from bullscows_qt.game.way import Cast
from bullscows_qt.play.adviser import GivenHint
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.rules import Code
from bullscows_qt.text.advice import Advice, Ladder
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import conflict_text, reveal_text
from bullscows_qt.text.wording import spoken_code

from .build_walk import BuildWalk
from .hint_wording import hint_reason, hint_title
from .reason_walk import ReasonWalk
from .stage_walk import nothing_more

if TYPE_CHECKING:
    from bullscows_qt.engine.explaining import Nudge


class Rung(IntEnum):
    LOOK = 0
    REASON = 1
    BUILD = 2


class Coach:
    """Its advice is about one position, and goes when that changes."""

    def __init__(self, play: Play) -> None:
        self.advised = Broadcast[Advice | None]()
        self._play = play
        self._hinted: Code | None = None
        self._walk = ReasonWalk(play, self._show_reasoning, self._next_step)
        self._build = BuildWalk(play, partial(self._show, rung=Rung.BUILD))
        play.controller.changed.connect(self._follow)
        play.count.conflicted.connect(self._point_out_conflict)
        play.reader.revealed.connect(self._compare)

    def hint(self) -> None:
        self._think(tr("Hint"))
        self._play.adviser.hint(self._explain_hint)

    def climb(self) -> None:
        """Each press goes on from Look, through the stages of Reason, to Build."""
        self._play.pencil.take(None)
        if not (self._build.go_on() or self._walk.go_on()):
            self.go_to(Rung.BUILD if self._walk.is_on else Rung.LOOK, or_build=True)

    def go_to(self, rung: Rung, or_build: bool = False) -> None:
        """With `or_build`, a position that has nothing to reason about goes straight to Build."""
        if self._walk.is_on and rung is not Rung.BUILD:
            self._walk.go_to(rung)
            return
        self._think(tr("Coach"), rung)
        if rung is Rung.BUILD:
            self._build.begin()
        else:
            then = partial(self._begin_reasoning, rung, or_build)
            self._play.adviser.nudge(self._walk.seen, then)

    def put_away(self) -> None:
        self._stop()
        self._play.adviser.cancel()
        self.advised.emit(None)

    def fill_notes(self) -> None:
        def tell(filled: bool) -> None:
            done = tr("Your notes now show all that is certain. Undo brings back your own.")
            text = done if filled else tr("Nothing more is certain yet. Try another guess.")
            self.advised.emit(Advice(tr("What you know"), text, text))

        self._think(tr("Notes"))
        self._play.adviser.fill_notes(tell)

    def _follow(self, change: Change) -> None:
        if Change.MOVED in change:
            self._walk.follow(new_game=Change.OPENED in change)
        # A hint's text is about its guess, and goes with it.
        if Change.MOVED in change or self._hinted not in (None, self._play.state.draft.symbols):
            self._hinted = None
            self.advised.emit(None)

    def _stop(self) -> None:
        self._hinted = None
        self._walk.stop()
        self._build.stop()

    def _think(self, title: str, rung: Rung | None = None) -> None:
        self._stop()
        self._show(Advice(title, tr("Thinking…")), rung)

    def _show(self, advice: Advice, rung: Rung | None) -> None:
        names = tr("Look", "where to look"), tr("Reason"), tr("Build a guess")
        rungs = tuple((names[each], partial(self.go_to, each)) for each in Rung)
        ladder = None if rung is None else Ladder(rungs, rung, self.put_away)
        self.advised.emit(advice._replace(ladder=ladder))

    def _show_reasoning(self, advice: Advice) -> None:
        self._show(advice, Rung.LOOK if self._walk.is_looking else Rung.REASON)

    def _next_step(self) -> None:
        self._walk.stop()
        self.go_to(Rung.LOOK, or_build=True)

    def _explain_hint(self, given: GivenHint) -> None:
        (rules, turns), (hint, strategy, within) = self._play.state.clues, given
        self._hinted, title = hint.guess, hint_title(strategy, hint)
        text = hint_reason(strategy, hint, not turns, within)
        self.advised.emit(Advice(title, text, f"{title}: {spoken_code(rules, hint.guess)}. {text}"))

    def _begin_reasoning(self, rung: Rung, or_build: bool, nudge: "Nudge | None") -> None:
        rules, turns = self._play.state.clues
        if nudge and nudge.wrong_group:
            self._walk.point_out(nudge.wrong_group)
        elif nudge:
            self._walk.begin(rules, turns, nudge, rung)
        elif self._play.count.fitting == 1 and turns:
            self._show(self._walk.whole_code(rules), rung)
        elif or_build:
            self.go_to(Rung.BUILD)
        else:
            offer = tr("Build a guess"), partial(self.go_to, Rung.BUILD)
            self._show(nothing_more()._replace(offer=offer), rung)

    def _point_out_conflict(self, rows: tuple[int, ...]) -> None:
        view = self._play.state.view
        text, own = conflict_text(view, rows), view.way.cast is Cast.COMPUTER
        name = tr("Reveal my code") if own else tr("Enter the real code")
        offer = name, self._play.reader.begin_reveal
        self.advised.emit(Advice(tr("A score is wrong"), text, text, offer))

    def _compare(self, secret: Code, unlisted: bool) -> None:
        view, controller = self._play.state.view, self._play.controller
        wrong = view.board.wrong_scores(secret)
        text = reveal_text(view.rules, secret, wrong, unlisted)
        mend = partial(controller.play, Correct(tuple(wrong.items())))
        offer = (tr("Correct and go on"), mend) if wrong else None
        self.advised.emit(Advice(tr("The right scores"), text, text, offer))
        if wrong:
            controller.set_entry(doubtful=tuple(wrong))
