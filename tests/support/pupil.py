"""A pupil knows only what Build a guess shows, and chooses at random among what it allows."""

import time

from bullscows_qt.features.coach.build_walk import BuildWalk
from bullscows_qt.game.starting import solo
from bullscows_qt.text.tiles import in_words


class Pupil:
    def __init__(self, person):
        self.person, self.advice = person, None
        self.walk = BuildWalk(person.play, lambda advice: setattr(self, "advice", advice))
        self.seconds = []
        """Each step took so much processor time, from the request to the card."""

    @property
    def text(self):
        return in_words(self.advice.rules, self.advice.text)

    @property
    def row(self):
        rules, cells = self.person.view.rules, self.person.play.state.draft.cells
        return "".join("_" if cell is None else rules.alphabet[cell] for cell in cells)

    @property
    def choices(self):
        return [choice for panel in self.advice.panels for choice in panel.choices]

    def do(self, act, *arguments):
        started = time.thread_time()
        act(*arguments)
        self.person.clock.run_ready()
        self.seconds.append(time.thread_time() - started)

    def begin(self):
        self.do(self.walk.begin)

    def type(self, text):
        self.do(self.person.play.reader.type_text, text)

    def click(self, panel, character):
        symbol = self.person.view.rules.symbol(character)
        self.do(next(c.act for c in self.advice.panels[panel].choices if c.symbol == symbol))

    def press(self, name):
        self.do(dict(filter(None, (self.advice.offer, self.advice.other)))[name])

    def play_game(self, rules, rng):
        """Yield each guess before it is played, and whether the coach proposed it."""
        self.person.start(solo(rules, rules.random_code(rng), limit=None))
        while not self.person.view.over:
            self.begin()
            if proposed := self.advice.title == "Tell them apart":
                self.press("Show me one")
            while "Press Guess" not in self.text:
                if self.advice.offer:
                    self.press("Now the places")
                else:
                    self._choose(rng)
            yield self.person.play.state.draft.symbols, proposed
            self.person.play.reader.submit()
            self.person.settle()

    def _choose(self, rng):
        """Click tiles until one adds to the row with no objection, and take the others back."""
        play = self.person.play
        before, panels = play.state.draft, self.advice.panels
        choices = [c for panel in panels if not panel.met for c in panel.choices if not c.barred]
        for choice in rng.sample(choices, len(choices)):
            self.do(choice.act)
            has_grown = len(play.state.draft.symbols) > len(before.symbols)
            if has_grown and not any(each.faulty for each in self.choices):
                return
            play.reader.edit(before)
        raise AssertionError(f"the card allows nothing after {self.row}: {play.state.clues}")
