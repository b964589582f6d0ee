"""These words sum up what a lobby has chosen."""

from ..game.players import Level
from ..game.way import Cast, Option, Way
from ..game.ways import DUEL_WITH_FRIEND, PARTY, RACE
from ..rules import Kind, Refusal
from ..rules.codes import NO_ZERO, TRAITS
from ..text.joining import labelled, paragraph, with_commas, with_stop, without_mnemonic
from ..text.language import number, tr, tr_n
from ..text.match_wording import laps_text, level_name, player_name
from ..text.wording import isolated, refusal_text, size_name, whole_list_name
from ..word_lists.lists import OWN_WORDS
from .levels import average_guesses
from .lobby import Lobby, Teams


def options_line(lobby: Lobby) -> str:
    """Name the size, the limit and the length of a party, and any other option that is set."""
    (rules, limit, whole_list), options, offered = lobby.size, lobby.options, lobby.way.options
    parts = [whole_list_name(rules) if whole_list else size_name(rules)]
    if not whole_list and rules.repeats != TRAITS[rules.kind].repeats:
        parts.append(tr("with repeats") if rules.repeats else tr("no repeats"))
    if rules.alphabet == NO_ZERO:
        parts.append(tr("digits 1–9"))
    if lobby.has_own_list and rules.words and rules.words.guesses == OWN_WORDS:
        parts.append(tr("Guesses must be on this list"))
    if Option.LIMIT in offered:
        parts.append(tr_n("{n} guess", "{n} guesses", limit) if limit else tr("No limit"))
    if Option.TARGET in offered:
        parts.append(laps_text(options.laps, whole_list and not options.typed_secret))
    elif options.best_of > 1:
        parts.append(tr_n("Best of {n}", "Best of {n}", options.best_of))
    if Option.TYPED_CODE in offered:
        parts.append(secret_name(options.typed_secret))
    elif options.typed_secret and Option.ROTATING_HOST in offered:
        parts.append(labelled(without_mnemonic(tr("Hos&t")), tr("Each player in turn")))
    if guesses := options.head_start.guesses:
        text = tr_n("{name}: head start of {n} guess", "{name}: head start of {n} guesses", guesses)
        parts.append(text.format(name=side_names(lobby, lobby.teams)[options.head_start.player]))
    if not options.hints:
        parts.append(tr("No hints"))
    return " · ".join(parts)


def secret_name(typed: bool) -> str:
    return tr("I type it, and watch") if typed else tr("In my head: I give the scores")


def side_names(lobby: Lobby, teams: Teams) -> list[str]:
    """Name the two sides of a duel, even before there is anyone on them."""
    if lobby.way.cast is Cast.TWO_COMPUTERS:
        return [tr("You"), tr("Your friend")]
    try:
        names = [player_name(each) for each in lobby.players(teams)]
    except Refusal:
        names = []
    return names if len(names) == 2 else [tr("First team"), tr("Second team")]


def seating_line(lobby: Lobby) -> str:
    """Say why the game cannot start or, if it can, who is on which team."""
    if len(lobby.picked) < lobby.least_people:
        return tr_n(
            "Tap at least {n} face, or add someone.",
            "Tap at least {n} faces, or add someone.",
            lobby.least_people,
        )
    try:
        players = lobby.setup().players
    except Refusal as refusal:
        return refusal_text(refusal)
    teams = (each for each in players if each.members)
    return "\n".join(
        labelled(player_name(team), with_commas(map(isolated, team.members))) for team in teams
    )


def start_text(way: Way) -> str:
    texts = {
        PARTY: tr("Start the party"),
        RACE: tr("Start the race"),
        DUEL_WITH_FRIEND: tr("Start the duel"),
    }
    return texts.get(way, tr("Start"))


def rival_line(level: Level, kind: Kind) -> str:
    style = {
        Level.BEGINNER: tr("Overlooks some clues."),
        Level.CAREFUL: tr("Plays any code that fits."),
        Level.FAIR: tr("Plays as the fair Hint does."),
        Level.PERFECT: tr("Plays the best guess that it can find."),
    }[level]
    text = tr("{style} It averages {average} guesses at the classic size.")
    average = number(average_guesses(kind, level), 2)
    return paragraph(with_stop(level_name(level)), text.format(style=style, average=average))
