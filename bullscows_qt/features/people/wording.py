"""These words tell people apart, and say what joining two of them does."""

from bullscows_qt.game.people import Person, Role
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.person_wording import role_name


def games_text(games: int) -> str:
    return tr_n("{n} game", "{n} games", games)


def standing_text(person: Person, games: int) -> str:
    return f"{role_name(person.role)} · {games_text(games)}"


def join_question(person: str, to: str, role: Role) -> str:
    """`person` has this role, and is joined to the one whose name stays."""
    text = tr("{name} and {kept} become one person, called {kept}, who has the games of both.")
    progress = tr("Their journeys and ratings are put together, and {kept}'s settings stay.")
    whole = paragraph(text, progress if role is Role.PLAYER else "", tr("You can undo this."))
    return whole.format(name=person, kept=to)
