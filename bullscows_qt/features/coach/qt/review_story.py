"""A card tells the story of one guess, in the review and in a rival's replay."""

from bullscows_qt.qt.board.tile_text import TileText
from bullscows_qt.qt.kit.animal_disc import AnimalDisc
from bullscows_qt.qt.kit.animals import Animal
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import Card, Label, Part, column, row, scrolling
from bullscows_qt.rules import Rules
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.tiles import in_words

from ..story import Story, picture_key
from .review_parts import GuessPicture


class StoryCard(Card):
    """It shows the story that it is given, above its page's own buttons."""

    def __init__(self, rules: Rules, *foot: Part, below: tuple[Part, ...] = ()) -> None:
        self._rules = rules
        self.story = Story("")
        self._face = AnimalDisc(Animal.COW, 52)
        self.title, self.subtitle = Label(scale=1.2, bold=True), Label(tone="muted")
        self.text, self.figures = (
            TileText(scale=1.12, focusable=True),
            Label(tone="muted", focusable=True),
        )
        self.key = Label(tone="muted", scale=0.9, focusable=True)
        self.pictures = GuessPicture(rules), GuessPicture(rules)
        heading = row(self._face, (column(self.title, self.subtitle, spacing=0), 1), spacing=10)
        parts = column(heading, self.text, self.figures, *self.pictures, self.key, spacing=9)
        self.scroll_area = scrolling(column(parts, *below, 1))
        super().__init__((self.scroll_area, 1), *foot, margin=14)

    def show_story(self, story: Story, in_detail: bool = False, face: Animal | None = None) -> None:
        """The cow tells it, unless another face is given."""
        self.story = story
        self._face.show_animal(face or (Animal.HAPPY_COW if story.pleased else Animal.COW))
        self.title.setText(story.title)
        self.text.show_text(self._rules, story.text)
        self.text.setVisible(bool(story.text))
        for label, text in (
            (self.subtitle, story.subtitle),
            (self.figures, story.figures if in_detail else ""),
            (self.key, picture_key(self._rules, story, in_detail)),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        for index, picture in enumerate(self.pictures):
            picture.setVisible(index < len(story.pictures))
            if index < len(story.pictures):
                beside = story.pictures[index - 1]
                picture.show_guess(story.pictures[index], story.codes, in_detail, beside)

    def speak(self, *before: str) -> None:
        if self.isVisible() and self.story.text:
            announce(self, as_sentences(*before, in_words(self._rules, self.story.text)))
