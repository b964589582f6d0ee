"""These sentences tell of the puzzle rating."""

from bullscows_qt.text.language import number, tr


def signed(change: float) -> str:
    return ("−" if round(change) < 0 else "+") + number(abs(round(change)))


def rating_move_text(before: float, after: float, provisional: bool, helped: bool) -> str:
    text = tr("Puzzle rating: {rating} ({change})")
    if helped:
        text += "\n" + tr("You had help, so your rating counts it as missed.")
    elif provisional:
        text += "\n" + tr("Provisional: it moves a lot at first.")
    return text.format(rating=number(round(after)), change=signed(round(after) - round(before)))
