"""An ending shows the animals, the stars and a tip. Features add their own figures to it."""

from bullscows_qt.game.match import Match
from bullscows_qt.game.reactions import rival_in
from bullscows_qt.game.series import keeps_tally, tally
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.state import PlayState
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name

from ..board.offer_button import OfferButton
from ..kit.animals import RIVALS
from ..kit.celebration import Animals, Podium, Stars
from ..kit.widgets import Card, Label, column, row
from ..shell import Shell
from ..spots import Spot


class EndingCard(Card):
    """The title is there at once, and the stars come when the guesses have been graded."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._judge = shell, shell.play.judge
        self._shown: Match | None = None
        self.animals, self.stars, self.podium = Animals(), Stars(), Podium()
        self.title = Label(scale=2, bold=True, centred=True)
        self._whose = Label(tr("How well you guessed"), tone="muted", centred=True)
        self.why = Label(centred=True, focusable=True)
        self._tip_title, self.tip = Label(bold=True), Label(focusable=True)
        self._offer = OfferButton("link")
        tip = (self._tip_title, self.tip, row(self._offer, 1))
        self._tip_card = Card(*tip, margin=10, spacing=2, look="tinted")
        stars = (self._whose, self.stars, self.why)
        top = (1, (self.animals, 4), self.title, *stars, (self.podium, 3), 1)
        middle = shell.spots.fill(Spot.ENDING, column(spacing=10))
        foot = shell.spots.fill(Spot.ENDING_FOOT, column())
        super().__init__(*top, middle, self._tip_card, 1, foot, spacing=10)
        self._judge.changed.connect(self._show_judgement)

    def show_state(self, state: PlayState | None) -> None:
        """None says that no ending is on show."""
        view = state.view if state else None
        if view is self._shown or view == self._shown:
            return
        self._shown = view
        if not state or not view:
            return
        self.title.setText(self._shell.play.occasion_of(view).ending(state).title)
        levels = [view.players[winner].level for winner in view.winners if rival_in(view)]
        self.animals.react(state.is_good_news, RIVALS[levels[0]] if levels and levels[0] else None)
        # The title may name the other player.
        self._whose.setVisible(shows_judgement(view) and len(view.players) > 1)
        self.podium.setVisible(view.over and keeps_tally(view))
        standings = zip(map(player_name, view.players), tally(view), strict=True)
        self.podium.show_standings(sorted(standings, key=lambda each: -each[1]))
        self._show_judgement()

    def _show_judgement(self) -> None:
        if not (view := self._shown):
            return
        wanted = shows_judgement(view)
        now, occasion = self._judge.now if wanted else None, self._shell.play.occasion_of(view)
        for part in (self.stars, self.why):
            part.setVisible(wanted)
        self.stars.show_stars(now.stars if now else 0)
        self.why.setText(occasion.why_stars(view, now.assessment) if now else tr("Thinking…"))
        tip = next(filter(None, (tip_for(view) for tip_for in reversed(self._shell.tips))), None)
        self._tip_card.setVisible(tip is not None)
        if tip:
            self._tip_title.setText(tip.title)
            self.tip.setText(tip.text)
            self._offer.show_offer(tip.offer)
