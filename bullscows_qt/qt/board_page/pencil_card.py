"""While the pencil is in hand, a card beside the board has its tools."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.notes import Mark
from bullscows_qt.play.state import Change, Tool
from bullscows_qt.rules.facts import Group
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import group_text, marks_text
from bullscows_qt.text.tiles import capitalised, count_word, tile, tiles

from ..board.tile_text import TileText
from ..kit.widgets import ActionButton, Button, Card, Label, column, holder, row
from ..shell import Shell
from ..spots import Spot

_MOST_IN_A_GROUP = 4


class PencilCard(Card):
    def __init__(self, shell: Shell) -> None:
        self._play, pencil = shell.play, shell.play.pencil
        names = tr("In or out"), tr("In this place or not"), tr("One of these")
        self.tools = {
            tool: Button(name, partial(self._choose, tool))
            for tool, name in zip(Tool, names, strict=True)
        }
        for button in self.tools.values():
            button.setCheckable(True)
        self._how = TileText()
        self._counts = {
            count: Button(capitalised(count_word(count)), partial(pencil.group, count), "number")
            for count in range(1, _MOST_IN_A_GROUP + 1)
        }
        self._groups = column(spacing=0)
        self._group_lines: dict[Group, QWidget] = {}
        about = tr("Try out some marks, and see whether a row breaks")
        super().__init__(
            row(
                (Label(tr("Pencil"), bold=True, scale=1.15), 1),
                ActionButton(tr("Clear"), shell.commands["clear_notes"], "quiet"),
            ),
            *self.tools.values(),
            self._how,
            row(*self._counts.values(), spacing=4),
            self._groups,
            row(
                ActionButton(tr("Undo"), shell.commands["undo_note"], "quiet"),
                ActionButton(tr("Redo"), shell.commands["redo_note"], "quiet"),
            ),
            ActionButton(tr("Let's pretend"), shell.commands["pretend"], "link", about),
            shell.spots.fill(Spot.NOTES_CARD, column()),
            margin=14,
        )
        pencil.picking.connect(self._refresh)
        shell.play.controller.on(Change.NOTES | Change.TASK, self._refresh)
        self._refresh()

    def _choose(self, tool: Tool) -> None:
        self._play.pencil.take(tool)
        self._refresh()  # Qt has unchecked the button, if its tool was in hand already.

    def _refresh(self) -> None:
        state, picked = self._play.state, self._play.pencil.picked
        rules, tool = state.rules, state.entry.pencil
        for each, button in self.tools.items():
            button.setChecked(each is tool)
        self._how.show_text(rules, self._how_text())
        most = rules.length if rules.repeats else min(rules.length, len(picked))
        for count, button in self._counts.items():
            button.setVisible(bool(picked) and count <= most)
        self._list_groups(state.notes.groups if tool is Tool.GROUP else frozenset())

    def _how_text(self) -> str:
        state, picked = self._play.state, self._play.pencil.picked
        if state.entry.pencil is Tool.GROUP:
            if not picked:
                return tr("Pick some symbols, then say how many of them are in.")
            return "\n".join((tiles(sorted(picked)), tr("How many of these are in?")))
        in_place, turns = state.entry.pencil is Tool.PLACE, state.clues[1]
        example, pretend = turns[0].guess[0] if turns else 0, state.notes.pretend is not None
        marks = (Mark.NOT_HERE, Mark.HERE) if in_place else (Mark.OUT, Mark.IN)
        lines = tr("{symbol} Once: {mark}"), tr("{symbol} Twice: {mark}")
        return "\n".join(
            line.format(symbol=tile(example, mark, pretend), mark=marks_text(mark))
            for line, mark in zip(lines, marks, strict=True)
        )

    def _list_groups(self, groups: frozenset[Group]) -> None:
        for group in self._group_lines.keys() - groups:
            line = self._group_lines.pop(group)
            line.hide()
            line.deleteLater()
        for group in groups - self._group_lines.keys():
            text = TileText()
            text.show_text(self._play.state.rules, group_text(group))
            rub_out = Button(tr("Rub out"), partial(self._play.notebook.rub_out, group), "quiet")
            rub_out.setAccessibleDescription(text.text())
            self._group_lines[group] = holder(row((text, 1), rub_out))
            self._groups.addWidget(self._group_lines[group])
            self._group_lines[group].show()
