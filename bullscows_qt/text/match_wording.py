"""These words say what the game is, who is playing, and whose turn it is."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game import ways
from ..game.dealing import Place
from ..game.match import Match, Phase
from ..game.players import Level, Player
from ..game.series import keeps_tally, rounds_to_play, tally, wins_needed
from ..game.setup import Difficulty
from ..game.standing import Category
from ..game.way import Tally, Way
from ..rules import Code, Rules, Turn
from ..rules.codes import USUAL_LIST
from .joining import labelled, listed, paragraph, with_commas
from .language import tr, tr_n
from .person_wording import marked_name
from .rival_wording import rival_name
from .wording import isolated, rows_text, rules_name, score_text, spoken_code


class _WayWords(NamedTuple):
    name: str
    description: str = ""


def way_name(way: Way) -> str:
    return _way_words(way).name


def way_description(way: Way) -> str:
    return _way_words(way).description


def way_card(way: Way) -> tuple[str, str]:
    """Return the title and the line that a way has in its lobby."""
    titles = {ways.DUEL_WITH_COMPUTER: tr("Duel"), ways.CHALLENGE: tr("By message")}
    return titles.get(way, way_name(way)), way_description(way)


def _way_words(way: Way) -> _WayWords:
    duel = tr("Each side hides a code. Fewer guesses wins.")
    words = {
        ways.SOLO: (tr("Crack the code"), tr("The computer hides a code, and you crack it.")),
        ways.COMPUTER_GUESSES: (
            tr("Hide a code"),
            tr("You hide a code, and the computer cracks it."),
        ),
        ways.HELPER: (tr("Helper"), tr("Get hints for a game that you play on paper.")),
        ways.DUEL_WITH_COMPUTER: (tr("Duel the computer"), duel),
        ways.DUEL_WITH_FRIEND: (tr("Duel"), tr("Each side hides a code. Play alone or in teams.")),
        ways.PARTY: (tr("Party"), tr("Up to eight take turns at one code.")),
        ways.RACE: (tr("Race"), tr("The same code, a board each.")),
        ways.EVASIVE_HOST: (
            tr("Evasive host"),
            tr("The host keeps changing its code, but never lies."),
        ),
        ways.LIVE_DUEL: (tr("Duel"), duel),
        ways.LIVE_RACE: (tr("Race"), tr("You both crack the same code. Fewer guesses wins.")),
        ways.CHALLENGE: (tr("Challenge"), tr("Send a code by chat or mail, to play any time.")),
        ways.SCORE_TO_BEAT: (tr("Challenge"),),
        ways.JOURNEY_GAME: (tr("Journey"),),
        ways.PUZZLE: (tr("Puzzle"),),
        ways.RIDDLE: (tr("Riddle"),),
    }
    return _WayWords(*words[way])


def is_plain_way(way: Way) -> bool:
    """The everyday game needs no name, and nobody in it needs telling whose turn it is."""
    return way is ways.SOLO


def game_title(match: Match, name: str) -> str:
    """Name a game for a list. `name` says what sets it apart from an everyday one."""
    if match.friends:
        text = tr("{game} with {name}, far away")
        return text.format(game=way_name(match.way), name=isolated(_names(match.friends)))
    if len(match.players) > 1:
        duel = match.way.tally is Tally.LEAGUE_DUELS
        way = tr("Duel") if duel else way_name(match.way)
        return labelled(way, _names(match.players))
    return name or way_name(match.way)


def guess_counter(match: Match, board: int) -> str:
    """The counter is empty unless that board is the one in play."""
    if match.phase not in (Phase.GUESS, Phase.SCORE) or match.seat.board != board:
        return ""
    text = tr("Guess {number} of {limit}") if match.limit else tr("Guess {number}")
    return text.format(number=len(match.board.turns) + 1, limit=match.limit_at(board))


def is_last_guess(match: Match, board: int) -> bool:
    """A puzzle's one try is no cause for a warning."""
    one_left = len(match.boards[board].turns) + 1 == match.limit_at(board)
    playing = not match.over and not match.boards[board].cracked
    return one_left and playing and not match.way.one_try


def must_answer_a_crack(match: Match, board: int) -> bool:
    """Return whether another side has cracked its code, so that this one has one guess left."""
    if match.over or match.finisher or match.one_after_another or match.boards[board].cracked:
        return False
    return any(each.cracked for each in match.boards)


def guesses_left(match: Match, board: int) -> str:
    """Say how a board stands, in the few words that fit above it."""
    played, limit = len(match.boards[board].turns), match.limit_at(board)
    if match.boards[board].cracked:
        return tr("Cracked")
    if match.over or played == limit or match.boards[board].closed:
        return tr("Not cracked")
    if must_answer_a_crack(match, board):
        return tr("Last guess!")
    if not limit:
        return tr("Guess {number}").format(number=played + 1)
    if match.way.one_try:
        return tr("One try")
    if is_last_guess(match, board):
        return tr("Last guess!")
    return tr_n("{n} guess left", "{n} guesses left", limit - played)


def match_heading(match: Match, name: str) -> str:
    """Name the way of playing and, in a series, say what it takes to win."""
    if match.friends:
        name = tr("{game} with {name}").format(game=name, name=_names(match.friends))
    elif match.way.tally is Tally.LEAGUE_DUELS and not match.setup.origin.lesson:
        name = tr("Duel")
    if not name and match.rules.words and match.rules.words.name != USUAL_LIST:
        # Nothing else on the board says which list it is.
        name = isolated(match.rules.words.title) if match.place_in_list else rules_name(match.rules)
    ahead, guesses = match.setup.head_start
    if guesses:
        text = tr_n("{name}: head start of {n} guess", "{name}: head start of {n} guesses", guesses)
        name = text.format(name=player_name(match.players[ahead]))
    if rounds := rounds_to_play(match):
        text = tr("{game} · round {number} of {count}")
        return text.format(game=name, number=match.round + 1, count=rounds)
    if target := wins_needed(match):
        return tr_n("{game} · first to {n}", "{game} · first to {n}", target).format(game=name)
    return name


def place_text(place: Place, cracked: bool) -> str:
    """Count the words that are done, with this game's if it is `cracked`."""
    text = tr("Cracked: {count} of {total}")
    return text.format(count=place.number - 1 + cracked, total=place.total)


def list_finished_text(place: Place) -> str:
    return tr_n("{n} word, and it is cracked!", "All {n} words are cracked!", place.total)


def progress_text(match: Match) -> str:
    """Give the guess, whose turn it is, and any tally, for a list of games."""
    if difficulty := match.setup.origin.difficulty:
        return difficulty_name(difficulty)
    if match.way.one_try:
        return tr("One try")
    guessing = not match.over and match.phase is not Phase.HIDE
    named = guessing and len(match.players) > 1 and not match.friends
    parts = (
        tr("Next round") if match.over else guess_counter(match, match.seat.board),
        player_name(match.player) if named else "",
        lead_text(match),
    )
    return " · ".join(filter(None, parts))


def lead_text(match: Match) -> str:
    """Say who is ahead in a series, once anyone has won a round."""
    wins = tally(match)
    if not keeps_tally(match) or not (most := max(wins)):
        return ""
    ahead = [player_name(p) for p, won in zip(match.players, wins, strict=True) if won == most]
    text = tr("In the lead: {names}") if len(ahead) < len(wins) else tr("All level")
    return tr("{lead} ({wins})").format(lead=text.format(names=listed(ahead)), wins=wins_text(most))


def wins_text(wins: int) -> str:
    return tr_n("{n} win", "{n} wins", wins)


def laps_text(laps: int, through_list: bool = False) -> str:
    """Say how long a party or a race goes on."""
    if not laps:
        return tr("Until every word is cracked") if through_list else tr("No end")
    return tr_n("{n} round for each player", "{n} rounds for each player", laps)


def player_status(match: Match, player: int) -> str:
    """Return what stands beside a name in a duel."""
    if match.over:
        return tr("Winner") if player in match.winners else ""
    if match.finisher:
        return tr("Finishing the code") if player == match.actor else tr("Winner")
    if player != match.actor:
        return tr("Will guess this code") if match.phase is Phase.HIDE else ""
    if match.phase is Phase.HIDE:
        return tr("Hiding a code")
    return tr("Thinking…") if match.players[player].is_computer else tr("Your turn")


def player_detail(player: Player) -> str:
    """Name the computer's level, or a team's members."""
    return level_name(player.level) if player.level else with_commas(map(isolated, player.members))


def shown_code(view: Match, board: int) -> Code | None:
    return view.boards[board].answer if view.over else view.boards[board].secret


def code_line(view: Match, board: int) -> str:
    """Describe the top of a board for a screen reader."""
    code = shown_code(view, board)
    spoken = spoken_code(view.rules, code) if code else tr("hidden", "the code")
    return tr("Code: {code}. {counter}").format(code=spoken, counter=guess_counter(view, board))


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("Easy"),
        Difficulty.MEDIUM: tr("Medium"),
        Difficulty.HARD: tr("Hard"),
    }[difficulty]


def category_name(category: Category) -> str:
    return {
        Category.UNAIDED: tr("unaided"),
        Category.ASSISTED: tr("assisted"),
        Category.PRACTICE: tr("practice"),
        Category.REPLAYED: tr("replayed"),
    }[category]


def level_name(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Beginner"),
        Level.CAREFUL: tr("Careful"),
        Level.FAIR: tr("Fair"),
        Level.PERFECT: tr("Perfect", "a rival's level"),
    }[level]


def player_name(player: Player) -> str:
    if player.level:
        return rival_name(player.level)
    return marked_name(player.name, player.mark) or tr("You")


def _names(players: Sequence[Player]) -> str:
    return with_commas(map(player_name, players))


def entering(match: Match) -> str:
    """Say who is to enter the guess. In a team, the members take turns."""
    player = match.player
    if not player.members:
        return player_name(player)
    member = player.members[match.member(match.seat.board)]
    return tr("{member}, for {team}").format(member=isolated(member), team=player_name(player))


def turn_text(match: Match, player: int) -> str:
    """Say whose turn it is, in the few words that can be read from across a table."""
    who = match.players[player]
    name = entering(match) if match.phase is Phase.GUESS else player_name(who)
    if match.phase is Phase.HIDE and (who.name or who.is_computer):
        return tr("{name}: hide a code").format(name=name)
    return tr("{name}'s turn").format(name=name) if who.name or who.level else tr("Your turn")


def conflict_text(match: Match, rows: Sequence[int]) -> str:
    if len(rows) == 1:
        text = tr("No code gives guess {rows} that score.")
    elif len(rows) == 2:
        text = tr("The scores of guesses {rows} cannot both be true.")
    else:
        text = tr("The scores of guesses {rows} cannot all be true.")
    sentences = [text.format(rows=rows_text(rows))]
    if match.rules.words:
        sentences.append(tr("The cause may also be a word that is not in the list."))
    return paragraph(*sentences, tr("Choose a row to correct it."))


def reveal_text(rules: Rules, secret: Code, wrong: dict[int, Turn], unlisted: bool) -> str:
    lines = [
        tr("Guess {number} should score {score}.").format(
            number=row + 1, score=score_text(turn.score)
        )
        for row, turn in wrong.items()
    ] or [tr("Every score is right.")]
    if unlisted:
        text = tr("{word} is not in the word list, which may be the cause: it cannot be found.")
        lines.append(text.format(word=rules.write(secret)))
    return "\n".join(lines)


def for_now(result: str) -> str:
    """A friend's computer has yet to confirm this result."""
    return tr("{result}, for now").format(result=result)
