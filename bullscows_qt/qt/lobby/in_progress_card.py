"""This card has one game in progress, and leads to the rest."""

from functools import partial

from PySide6.QtCore import Qt

from bullscows_qt.game.game import Game
from bullscows_qt.play.play import Play
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import progress_text
from bullscows_qt.text.wording import rules_name

from ..kit.clickable_card import ClickableCard
from ..kit.widgets import Button, Card, ElidedLabel, column, keep_room, row
from ..shell import Shell


class InProgressCard(Card):
    """It is as high with no game as with many, so that the cards above it never move."""

    def __init__(self, shell: Shell) -> None:
        games = shell.play.chooser.in_progress
        count = len(games)
        text = tr_n("See all {n} ›", "See all {n} ›", count) if count > 1 else tr("Details ›")
        every = Button(text, shell.commands["in_progress"].trigger, "link")
        title = ElidedLabel(bold=True)
        title.say(tr("Games in progress"))
        # The game on the board has the rail's button, so one that was put aside comes first.
        aside = shell.play.data.flow.put_aside
        chip = GameChip([*aside, *games][0], shell.play) if games else _empty_chip()
        super().__init__(row((title, 1), every, spacing=0), chip, margin=10, spacing=5)
        keep_room(every)
        every.setVisible(bool(games))


def _empty_chip() -> Card:
    title, about = ElidedLabel(bold=True), ElidedLabel(scale=0.92)
    title.say(tr("None just now"), "muted")
    about.say(tr("Unfinished games wait here."), "muted")
    return Card(column(title, about, spacing=0), margin=6, look="tinted")


class GameChip(ClickableCard):
    """A click on it resumes one game in progress."""

    def __init__(self, game: Game, play: Play) -> None:
        match, title, progress = game.match, ElidedLabel(bold=True), ElidedLabel(scale=0.92)
        occasion = play.occasion_of(match)
        is_everyday = not occasion.name(match)
        title.say(rules_name(match.rules) if is_everyday else occasion.title_with_rules(match))
        progress.say(progress_text(match), "muted")
        self.main = Button("›", partial(play.chooser.resume, game), "link")
        self.main.setAccessibleName(f"{title.accessibleName()}. {progress.accessibleName()}")
        super().__init__(
            row((column(title, progress, spacing=0), 1), self.main), margin=6, look="tinted"
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
