"""An ending shows a picture, the stars and a tip. Features add their own figures to it."""

from bullscows_qt.game.match import Match
from bullscows_qt.game.series import champions
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.state import PlayState
from bullscows_qt.text.language import tr

from ..board.offer_button import OfferButton
from ..kit.animal_disc import AnimalDisc
from ..kit.animals import Animal
from ..kit.celebration import Animals, Stars
from ..kit.widgets import Card, Label, column, holder, row
from ..shell import Shell
from ..spots import Spot
from .badges import badges
from .honours import ClueCard, Faces, Podium


class EndingCard(Card):
    """The title is there at once, and the stars come when the guesses have been graded."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._judge = shell, shell.play.judge
        self._shown: Match | None = None
        self._provisional = False
        self.animals, self.faces, self.podium = Animals(), Faces(), Podium()
        self.stars, self.clue = Stars(), ClueCard(shell.play)
        self.title = Label(scale=2, bold=True, centred=True)
        self._own_face = AnimalDisc(Animal.COW, 30)
        whose = Label(tr("How well you guessed"), bold=True)
        self._whose = holder(row(1, self._own_face, whose, 1))
        self.why = Label(centred=True, focusable=True)
        self._tip_title, self.tip = Label(bold=True), Label(focusable=True)
        self._offer = OfferButton("link")
        tip = (self._tip_title, self.tip, row(self._offer, 1))
        self._tip_card = Card(*tip, margin=10, spacing=2, look="tinted")
        stars = (self._whose, self.stars, self.why)
        pictures = (self.animals, 4), (self.faces, 4), (self.podium, 4)
        top = (1, *pictures, self.title, *stars, 1, self.clue)
        middle = shell.spots.fill(Spot.ENDING, column(spacing=10))
        foot = shell.spots.fill(Spot.ENDING_FOOT, column())
        super().__init__(*top, middle, self._tip_card, 1, foot, margin=12, spacing=5)
        self._judge.changed.connect(self._show_judgement)

    def show_state(self, state: PlayState | None) -> None:
        """None says that no ending is on show."""
        view, provisional = (state.view, state.is_provisional) if state else (None, False)
        if (view, provisional) == (self._shown, self._provisional):
            return
        self._shown, self._provisional = view, provisional
        if not state or not view:
            return
        self.title.setText(self._shell.play.occasion_of(view).ending(state).title)
        self._show_picture(state)
        # Beside two boards, a card with stars on it has little room.
        self.title.set_scale(1.4 if shows_judgement(view) and len(view.boards) > 1 else 2)
        # The title may name the other player.
        self._own_face.show_animal(*badges(view)[view.seat_here.player])
        self._whose.setVisible(shows_judgement(view) and len(view.players) > 1)
        self._show_judgement()

    def _show_picture(self, state: PlayState) -> None:
        """A series ends on its podium, a round with faces, and a game alone with the animals."""
        view, picture = state.view, self.animals if len(state.view.seats) == 1 else self.faces
        faces = view.winners if view.over else (view.seat.player,)
        faces = () if state.is_provisional else faces
        crowns = champions(view) and not state.is_provisional
        if len(view.seats) == 1:
            self.animals.react(state.is_good_news)
        elif crowns:
            self.podium.show_series(view)
        else:
            shown = [badges(view)[player] for player in faces] or badges(view)
            self.faces.show_faces(shown, cheering=bool(state.is_good_news))
        on_show = self.podium if crowns else picture
        # Beneath a rival's face, the player's stars would seem to be the rival's.
        lost = bool(view.winners) and state.is_good_news is False
        misleads = on_show is self.faces and shows_judgement(view) and lost
        for each in (self.animals, self.faces, self.podium):
            each.setVisible(each is on_show and not misleads)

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
