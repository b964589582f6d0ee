"""This module words an invitation and its terms, a challenge and a reply."""

from bullscows_qt.game.ways import BY_NAME
from bullscows_qt.text.joining import paragraph, with_stop
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import way_description, way_name
from bullscows_qt.text.wording import isolated, notation_name, rules_name

from .links import SCHEME, Attempt, Link, write_link
from .terms import Terms


def invitation_text(name: str, code: str) -> str:
    lines = (
        tr("{name} invites you to Bulls and Cows!").format(name=isolated(name)),
        tr("Choose Play, and paste this message in the box at the top:"),
        SCHEME + code,
    )
    return "\n".join(lines)


def link_text(link: Link) -> str:
    """The text gives away no guess, and not the code."""
    writer = link.replier or link.sender
    name = isolated(writer.name) or tr("Your friend")
    if link.replier:
        lines = [tr("{name} has played your Bulls and Cows challenge.").format(name=name)]
    else:
        lines = [tr("{name} challenges you to Bulls and Cows!").format(name=name)]
    lines.append(" · ".join(filter(None, (rules_name(link.game.rules), _result(link, writer)))))
    if link.in_return:
        lines.append(tr("There is a code for you in return."))
    lines += [tr("Choose Play, and paste this message in the box at the top:"), write_link(link)]
    return "\n".join(lines)


def terms_text(terms: Terms, host: str, guest: str) -> str:
    way, limit = BY_NAME[terms.way], terms.limit
    guesses = tr_n("{n} guess each", "{n} guesses each", limit) if limit else tr("No limit")
    games = tr_n("Best of {n}", "Best of {n}", terms.best_of) if terms.best_of > 1 else ""
    hints = tr("Hints are allowed") if terms.hints else tr("No hints")
    lines = [
        paragraph(with_stop(way_name(way)), way_description(way)),
        " · ".join(filter(None, (notation_name(terms.rules), guesses, games, hints))),
    ]
    if terms.head_start:
        ahead = host if terms.head_start > 0 else guest
        text = tr_n(
            "{name}: head start of {n} guess",
            "{name}: head start of {n} guesses",
            abs(terms.head_start),
        )
        lines.append(text.format(name=isolated(ahead)))
    return "\n".join(lines)


def _result(link: Link, attempt: Attempt) -> str:
    if attempt.guesses is None:
        return ""
    if attempt.guesses[-1:] != (link.game.board.secret,):
        return tr("Not cracked")
    guesses = len(attempt.guesses)
    if link.replier and attempt.helped:
        return tr_n("Cracked in {n}, with help", "Cracked in {n}, with help", guesses)
    if link.replier:
        return tr_n("Cracked in {n}", "Cracked in {n}", guesses)
    if attempt.helped:
        return tr_n(
            "The score to beat: {n}, with help", "The score to beat: {n}, with help", guesses
        )
    return tr_n("The score to beat: {n}", "The score to beat: {n}", guesses)
