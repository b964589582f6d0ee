"""With the pencil in hand, a symbol that is typed or clicked is marked, and not played."""

from ..rules.facts import Group
from .broadcast import Broadcast
from .controller import Controller
from .notebook import Notebook
from .state import Change, Tool


class Pencil:
    """Its tool is part of the state's `entry`."""

    def __init__(self, controller: Controller, notebook: Notebook) -> None:
        self.picked: frozenset[int] = frozenset()
        """These symbols will make a group, once the player says how many of them are in."""
        self.picking = Broadcast[()]()
        self.grouped = Broadcast[Group]()
        self._controller = controller
        self._notebook = notebook
        controller.on(Change.TASK, self._drop_stale_picks)

    @property
    def place(self) -> int:
        """A key has no place of its own, so it is marked in that of the entry row's cursor."""
        draft = self._controller.state.draft
        return min(draft.cursor, len(draft.cells) - 1)

    def take(self, tool: Tool | None) -> None:
        """With None, put the pencil down."""
        state = self._controller.state
        if state.can_note and tool is not state.entry.pencil:
            if tool is Tool.PLACE and state.draft.at_end:
                self._controller.edit(state.draft.move_to(self.place))
            self._controller.set_entry(pencil=tool)

    def next_tool(self, step: int) -> None:
        if tool := self._controller.state.entry.pencil:
            tools = list(Tool)
            self.take(tools[(tools.index(tool) + step) % len(tools)])

    def pretend(self) -> None:
        self._notebook.begin_pretending()
        if self._controller.state.entry.pencil is not Tool.PLACE:
            self.take(Tool.SYMBOL)

    def touch(self, symbol: int, place: int | None = None) -> None:
        """Use the tool on a played symbol, which has a place, or on a key."""
        match self._controller.state.entry.pencil:
            case Tool.SYMBOL:
                self._notebook.cycle(symbol)
            case Tool.PLACE:
                self._notebook.cycle(symbol, self.place if place is None else place)
            case Tool.GROUP:
                self._pick(self.picked ^ {symbol})

    def group(self, count: int) -> None:
        """Note that so many of the picked symbols are in the code."""
        if self.picked:
            group = Group(self.picked, count)
            self._notebook.add((), [group])
            self._pick(frozenset())
            self.grouped.emit(group)

    def _pick(self, symbols: frozenset[int]) -> None:
        self.picked = symbols
        self.picking.emit()

    def _drop_stale_picks(self) -> None:
        if self.picked and self._controller.state.entry.pencil is not Tool.GROUP:
            self._pick(frozenset())
