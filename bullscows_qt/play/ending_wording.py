"""These sentences say how a game ended, and what comes next."""

from typing import NamedTuple

from ..game.board import Scorer
from ..game.match import Match, Outcome, Phase
from ..game.players import Location, Player
from ..game.series import champions, goes_on
from ..game.way import Cast, Tally
from ..text.joining import labelled, listed, paragraph, with_stop
from ..text.language import tr, tr_n
from ..text.match_wording import lead_text, list_finished_text, place_text, player_name
from ..text.wording import score_text, spoken_code
from ..word_lists.meanings import meaning_of
from .state import PlayState


class EndingWords(NamedTuple):
    title: str
    detail: str
    next_step: str


def ending_words(state: PlayState) -> EndingWords:
    view = state.view
    next_step = tr("Next round") if goes_on(view) else tr("Play again")
    if state.entry.covered:
        title = tr("{name}'s turn").format(name=player_name(view.player))
        return EndingWords(title, _pass_to(view.player), tr("Show my board"))
    if view.phase is Phase.HAND_OVER:
        return _hand_over(view)
    if state.is_doubted:
        return EndingWords(tr("A score is wrong"), tr("Choose a row to correct it."), next_step)
    words = EndingWords(board_title(view), ending_detail(view, _what_happened(view)), next_step)
    return _in_a_list(view, words)


def _in_a_list(view: Match, words: EndingWords) -> EndingWords:
    """Say where the game leaves a list that is being gone through."""
    if not (place := view.place_in_list):
        return words
    title, detail, next_step = words
    alone = len(view.players) == 1
    if view.finishes_list and alone:
        detail = paragraph(with_stop(ending_title(view)), list_finished_text(place))
        return EndingWords(tr("The whole list!"), detail, tr("Start the list again"))
    if view.finishes_list:
        news = list_finished_text(place)
    elif view.word_cracked:
        news = with_stop(place_text(place, True))
    else:
        news = paragraph(with_stop(place_text(place, False)), tr("This word will come back."))
    detail = "\n".join(filter(None, (detail, news)))
    return EndingWords(title, detail, tr("Next word") if alone else next_step)


def meaning_text(state: PlayState) -> str:
    """Define the word that the player was guessing at, once the game is over."""
    view, rules = state.view, state.rules
    answer = view.boards[state.board].answer if view.over else None
    if not (rules.words and answer and (meaning := meaning_of(rules.write(answer), rules.words))):
        return ""
    text = tr("The word {word} can mean: {meaning} (WordNet)")
    if meaning.headword:
        text = tr("{word} is from {base}, which can mean: {meaning} (WordNet)")
    return text.format(word=rules.write(answer), base=meaning.headword, meaning=meaning.definition)


def board_title(view: Match) -> str:
    """On the board a win is exclaimed, and the end of a series names its winner."""
    if best := [player_name(view.players[player]) for player in champions(view)]:
        text = tr("Champions: {names}!") if len(best) > 1 else tr("Champion: {names}!")
        return text.format(names=listed(best))
    cheered = any(view.players[winner].location is Location.HERE for winner in view.winners)
    title = ending_title(view, a_round=goes_on(view))
    return tr("{result}!").format(result=title) if cheered else title


def ending_title(match: Match, a_round: bool = False) -> str:
    """With `a_round`, a win is told apart from that of the series."""
    won = match.outcome is Outcome.WON
    if match.outcome is Outcome.ABANDONED:
        return tr("Left unfinished")
    if match.way.one_try:
        return tr("Solved") if won else tr("Not this time")
    if match.friends and len(match.seats) == 1 and won and match.player.remote:
        text = tr_n("{name} cracked it in {n}", "{name} cracked it in {n}", match.moves)
        return text.format(name=player_name(match.player))
    if len(match.players) > 1 and (len(match.seats) > 1 or not match.friends or not won):
        return _who_won(match, a_round)
    if not won:
        return tr("Out of guesses") if match.outcome is Outcome.LOST else tr("Not this time")
    if match.player.is_computer:
        return tr_n("The computer cracked it in {n}", "The computer cracked it in {n}", match.moves)
    return tr_n("Cracked in {n}", "Cracked in {n}", match.moves)


def _who_won(match: Match, a_round: bool) -> str:
    winners = [match.players[index] for index in match.winners]
    if not winners:
        return tr("Nobody cracked it") if match.way.cast is Cast.GROUP else tr("A draw")
    if len(winners) > 1:
        return tr("{names} share the win").format(names=listed(list(map(player_name, winners))))
    named = (winners[0].name and not match.friends) or winners[0].location is not Location.HERE
    if a_round:
        text = tr("{name} wins the round") if named else tr("You win the round")
    else:
        text = tr("{name} wins") if named else tr("You win")
    return text.format(name=player_name(winners[0]))


def _hand_over(view: Match) -> EndingWords:
    cracked = tr_n("{name} cracked it in {n}", "{name} cracked it in {n}", len(view.board.turns))
    title = cracked if view.board.cracked else tr("Out of guesses")
    name, following = player_name(view.player), _pass_to(view.players[view.next_racer])
    if view.board.turns and not view.board.cracked:
        # Without its guess, a score tells the next racer nothing.
        score = score_text(view.board.turns[-1].score)
        last = tr("{name}'s last guess: {score}.").format(name=name, score=score)
        following = f"{last}\n{following}"
    return EndingWords(title.format(name=name), following, tr("Show my board"))


def _pass_to(player: Player) -> str:
    call = tr("{name}, take the screen where the others cannot see it.")
    why = tr("You all crack the same code. Play your whole board, then pass the computer on.")
    return f"{call.format(name=player_name(player))}\n{why}"


def finishing_text(state: PlayState) -> str:
    """Tell a duel's loser that they may finish their code, or how that went."""
    if not (finishing := state.finishing):
        return ""
    player, board = state.view.players[finishing.seat.player], finishing.seat.board
    shares_screen = state.view.way.cast is Cast.TWO_SIDES
    if state.may_finish:
        text = tr("{name}, the code that you were guessing is still hidden.")
        text = text if shares_screen else tr("The code that you were guessing is still hidden.")
    elif state.on_boards.boards[board].cracked:
        text = tr("{name} finished the code at guess {number}.")
        text = text if shares_screen else tr("You finished the code at guess {number}.")
    else:
        return ""
    return text.format(name=player_name(player), number=len(state.on_boards.boards[board].turns))


def ending_detail(match: Match, happened: str) -> str:
    """Keep what happened in the round apart from where it leaves the series."""
    if champions(match):  # The title is then about the series.
        return labelled(tr("Last round"), happened or with_stop(ending_title(match)))
    return "\n".join(filter(None, (happened, lead_text(match) if goes_on(match) else "")))


def _what_happened(match: Match) -> str:
    cracked = [board for board in match.boards if board.cracked]
    if match.one_after_another and cracked:
        return paragraph(*(_own_board(match, seat.player, seat.board) for seat in match.seats))
    if len(cracked) > 1:
        return _both_cracked(match)
    if len(match.players) > 1 and cracked:
        return _who_cracked(match, match.boards.index(cracked[0]))
    board = match.boards[match.seat_here.board]
    if not cracked and board.secret and match.way.cast is not Cast.TWO_SIDES:
        evasive = board.scorer is Scorer.EVASIVE
        text = tr("One code that fits is {code}.") if evasive else tr("The code was {code}.")
        return text.format(code=spoken_code(match.rules, board.secret))
    if not cracked or match.way.tally is not Tally.STATISTICS:
        return ""
    if match.setup.origin.replayed:
        return tr("You had met this code before, so it is counted apart.")
    if match.setup.origin.practice:
        return tr("That was practice, so your record stays as it was.")
    if match.hints_taken:
        return tr_n("Well done, with {n} hint.", "Well done, with {n} hints.", match.hints_taken)
    return tr("Well done.") if match.helps else tr("Well done, and all by yourself.")


def _both_cracked(match: Match) -> str:
    rounds = min(len(board.turns) for board in match.boards)
    text = tr("Both codes fell in round {number}.").format(number=rounds)
    if ahead := match.setup.head_start.guesses:
        level = tr_n(
            "A head start of {n} guess is not counted, so it is level.",
            "A head start of {n} guesses is not counted, so it is level.",
            ahead,
        )
        return paragraph(text, level)
    return text


def _who_cracked(match: Match, board: int) -> str:
    guesses = len(match.boards[board].turns)
    player = match.players[match.guesser(board, guesses - 1)]
    text = tr("You cracked it at guess {number}.")
    if player.name or player.is_computer:
        text = tr("{name} cracked it at guess {number}.")
    return text.format(name=player_name(player), number=guesses)


def _own_board(match: Match, player: int, board: int) -> str:
    cracked, name = match.boards[board].cracked, player_name(match.players[player])
    guesses = len(match.boards[board].turns)
    took = (
        tr_n("{name} took {n}, with help.", "{name} took {n}, with help.", guesses)
        if match.was_helped(player)
        else tr_n("{name} took {n}.", "{name} took {n}.", guesses)
    )
    text = took if cracked else tr("{name} did not crack it.")
    return text.format(name=name)
