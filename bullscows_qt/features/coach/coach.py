"""The coach puts the adviser's help into words, and points out scores that conflict."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.game.moves import Correct
from bullscows_qt.game.way import Cast
from bullscows_qt.play.adviser import GivenHint
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.rules import Code
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import conflict_text, reveal_text
from bullscows_qt.text.wording import spoken_code

from .hint_wording import hint_reason, hint_title
from .nudge_walk import NudgeWalk

if TYPE_CHECKING:
    from bullscows_qt.engine.explaining import Nudge


class Coach:
    """Its advice is about one position, and goes when that changes."""

    def __init__(self, play: Play) -> None:
        self.advised = Broadcast[Advice | None]()
        self._play = play
        self._hinted: Code | None = None
        self._walk = NudgeWalk(play, self.advised.emit, self.nudge)
        play.controller.changed.connect(self._follow)
        play.count.conflicted.connect(self._point_out_conflict)
        play.reader.revealed.connect(self._compare)

    def hint(self) -> None:
        self._think(tr("Hint"))
        self._play.adviser.hint(self._explain_hint)

    def nudge(self) -> None:
        """Asked again, it goes on to the next stage."""
        if not self._walk.go_on():
            self._think(tr("Nudge"))
            self._play.adviser.nudge(self._walk.seen, self._begin_nudge)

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

    def _think(self, title: str) -> None:
        self._hinted = None
        self._walk.stop()
        self.advised.emit(Advice(title, tr("Thinking…")))

    def _explain_hint(self, given: GivenHint) -> None:
        (rules, turns), (hint, strategy, within) = self._play.state.clues, given
        self._hinted, title = hint.guess, hint_title(strategy, hint)
        text = hint_reason(strategy, hint, not turns, within)
        self.advised.emit(Advice(title, text, f"{title}: {spoken_code(rules, hint.guess)}. {text}"))

    def _begin_nudge(self, nudge: "Nudge | None") -> None:
        if nudge:
            self._walk.begin(nudge)
            return
        rules, turns = self._play.state.clues
        pegs, text = None, tr("That is all that I can show for now. Try another guess.")
        if not turns:
            text = tr("Make a guess first, and then I can help.")
        elif self._play.count.fitting == 1:
            text = tr("You have found the whole code. Put it in the row!")
            pegs = rules, self._walk.placed
        self.advised.emit(Advice(tr("Nudge"), text, text, pegs=pegs))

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
