"""This module words a game with a friend on another computer."""

import math

from bullscows_qt.game.board import Seat
from bullscows_qt.game.game import Game
from bullscows_qt.game.live.logs import FRIEND, ME
from bullscows_qt.game.live.referee import false_rows
from bullscows_qt.game.live_game import FriendNews, leaving_loses, news_of
from bullscows_qt.game.match import Foul, Match, Outcome, Phase
from bullscows_qt.game.players import Location
from bullscows_qt.game.series import goes_on
from bullscows_qt.game.way import Cast
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.play.state import PlayState, Task
from bullscows_qt.text.joining import paragraph, with_stop
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import for_now, is_last_guess, player_name
from bullscows_qt.text.wording import code_description, refusal_text, score_text, spoken_code

from .exchange import Exchange
from .messages import Phrase
from .network.events import State


def friend_name(match: Match) -> str:
    return player_name(match.friends[0])


def phrase_text(phrase: Phrase) -> str:
    return {
        Phrase.HELLO: tr("Hello!"),
        Phrase.GOOD_LUCK: tr("Good luck!"),
        Phrase.NICE: tr("Nice!"),
        Phrase.THINKING: tr("Let me think…"),
        Phrase.OOPS: tr("Oops!"),
        Phrase.GOOD_GAME: tr("Good game!"),
        Phrase.MUST_GO: tr("I must go. Let's finish later."),
    }[phrase]


def line_words(state: PlayState, exchange: Exchange | None) -> tuple[str, str]:
    """Return the state of the line in a word or two, and what the player can do about it."""
    assert state.friend
    name = friend_name(state.view)
    if state.friend.parted:
        if state.friend.has_left and FRIEND not in state.view.conceded:
            return tr("{name} has left").format(name=name), ""
        unheard = tr("{name} has not heard yet, and is told when you next play each other.")
        is_there = exchange and exchange.state is State.CONNECTED
        return tr("Ended"), unheard.format(name=name) * (state.friend.must_confirm and not is_there)
    if not exchange:
        advice = tr("Connect when you are both ready to carry on.")
        return tr("Not connected"), paragraph(advice, risk_of_pausing(state.view, state.friend))
    if exchange.failure:
        return tr("Not connected"), refusal_text(exchange.failure)
    if exchange.state is State.NO_RELAY:
        return tr("No connection"), tr("The relay does not answer. Trying again; nothing is lost.")
    if exchange.state is State.WAITING:
        advice = tr("It goes on when you are both connected. After a restart, press Connect.")
        if state.friend.is_behind:
            advice = tr(
                "{name} has not agreed to another game. Leave to call it off; nobody loses."
            )
        return tr("{name} is away").format(name=name), advice.format(name=name)
    if exchange.state is not State.CONNECTED:
        return tr("Connecting…"), ""
    asks = state.friend.goes_on and not goes_on(state.view)
    return tr("Connected"), tr("{name} wants a rematch.").format(name=name) if asks else ""


def claim_words(match: Match, seconds: float) -> str:
    """Say when a player who is kept waiting may claim the win."""
    minutes = math.ceil(seconds / 60)
    later = tr_n(
        "If {name} does not play, you can claim the win in {n} minute.",
        "If {name} does not play, you can claim the win in {n} minutes.",
        minutes,
    )
    now = tr("{name} has kept you waiting for five minutes. Claim the win, or wait on.")
    return (later if minutes else now).format(name=friend_name(match))


def provisional_title(match: Match) -> str:
    return for_now(ending_title(match, a_round=goes_on(match)))


def earlier_result(game: Game, overturned: bool) -> str:
    """Give the result of a game that is no longer on the board, with the reason for it."""
    match, name = game.match, friend_name(game.match)
    text = tr("Your earlier game with {name} has ended. {result}")
    if overturned:
        text = tr("Your earlier game with {name} has a new result. {result}")
    why = _why_it_stopped(match, news_of(game)).replace("{name}", name)
    return text.format(name=name, result=paragraph(why, with_stop(ending_title(match))))


def risk_of_pausing(match: Match, friend: FriendNews | None) -> str:
    """This is empty while the player can stay away at no cost."""
    text = tr("If {name} waits five minutes for you, they can claim the win, so agree on a time.")
    return text.format(name=friend_name(match)) if friend and friend.may_claim else ""


def leaving_question(game: Game) -> str:
    lost, void = tr("Leave for good? {name} wins this game."), tr("Leave for good?")
    question = (lost if leaving_loses(game) else void).format(name=friend_name(game.match))
    later = tr("To finish another day, choose another game instead, or just close the window.")
    return f"{question}\n\n{paragraph(later, risk_of_pausing(game.match, news_of(game)))}"


def friend_prompt(state: PlayState) -> str:
    view = state.view
    if state.task is Task.HIDE:
        text = tr("Hide a code for {name}: {code}.")
    elif state.task is Task.WAIT and state.friend and state.friend.is_behind:
        text = tr("Waiting for {name} to agree to another game.")
    elif state.task is Task.WAIT and state.friend and state.friend.must_confirm:
        text = tr("Waiting for {name}'s computer to confirm the result.")
    elif state.task is Task.WAIT and view.phase is Phase.HIDE:
        text = tr("Waiting for {name} to hide a code.")
    elif state.task is Task.WAIT:
        guessed = state.friend and state.friend.has_guessed
        text = tr("Waiting for the score.") if guessed else tr("Waiting for {name} to guess.")
    elif is_last_guess(view, state.board):
        text = tr("Last guess! Check it against every score.")
    elif view.way.cast is Cast.BY_MESSAGE and len(view.boards) == 1:
        text = tr("{name} has hidden {code}. Crack it!")
    elif view.way.cast is Cast.BY_MESSAGE and view.boards[0].cracked:
        text = tr_n(
            "The score to beat is {n}. Guess {code}.",
            "The score to beat is {n}. Guess {code}.",
            len(view.boards[0].turns),
        )
    else:
        text = tr("Your turn. Guess {code}.")
    return text.format(name=friend_name(view), code=code_description(state.rules))


def live_status(state: PlayState, player: int, is_there: bool) -> str:
    """Return what stands beside a player's name while a live game goes on."""
    assert state.friend
    view, friend = state.view, state.friend
    if player == ME:
        if view.waits_for is not Location.HERE:
            return tr("Waiting")
        return tr("Hiding a code") if view.phase is Phase.HIDE else tr("Your turn")
    if not is_there:
        return tr("Has guessed") if friend.has_guessed else tr("Not here")
    if friend.is_behind:
        return tr("Has not agreed yet")
    if state.task is Task.HIDE:
        return tr("Will guess this code")
    if view.phase is Phase.HIDE:
        return tr("Ready") if friend.has_hidden else tr("Hiding a code")
    if friend.has_guessed:
        return tr("Has guessed")
    ahead, guesses = view.setup.head_start
    return tr("Waiting") if ahead == ME and view.moves < guesses else tr("Thinking…")


def friend_ending(state: PlayState) -> str:
    view = state.view
    results = (_board_result(view, seat) for seat in view.seats)
    sentences = [_why_it_stopped(view, state.friend) or paragraph(*results)]
    if state.friend and view.boards[ME].typed and not view.stopped:
        sentences.append(tr("Every score was checked."))
    if state.is_provisional:
        sentences.append(tr("This can still change, if {name} has also ended the game."))
    if state.friend and state.friend.goes_on and not state.friend.parted and goes_on(view):
        sentences.append(tr("{name} is ready for the next round."))
    if view.setup.origin.in_return:
        sentences.append(tr("{name} has sent you a code in return."))
    if view.setup.origin.replayed:
        known = tr("You had met this code before, so it is not counted in the league.")
        other = tr("It is not counted: only the first reply to a challenge from here is.")
        sentences.append(known if view.awaits_reply else other)
    return paragraph(*sentences).replace("{name}", friend_name(view))


def friend_next_step(state: PlayState) -> str:
    view = state.view
    if state.friend and not state.friend.parted:
        return tr("Next round") if goes_on(view) else tr("Rematch")
    if view.awaits_reply:
        return tr("Send a reply")
    return tr("Play their code") if view.setup.origin.in_return else tr("New game")


def _why_it_stopped(view: Match, friend: FriendNews | None) -> str:
    if friend and friend.claimed_too and not view.winners:
        return tr("You both claimed the win, so this game does not count.")
    if friend and friend.claimed_too and ME in view.conceded:
        return tr("{name} had already claimed the win while you were away.")
    if view.foul:
        return _foul(view)
    if len(view.conceded) > 1:
        return tr("You had both left or given up, so nobody wins.")
    if FRIEND in view.conceded:
        return (
            tr("{name} gave up and left.") if friend and friend.has_left else tr("{name} gave up.")
        )
    if view.outcome is not Outcome.ABANDONED:
        return tr("You left.") if view.conceded and friend and friend.was_left else ""
    if friend and friend.outdated:
        return tr("This game was begun with an older release and cannot go on. It does not count.")
    if friend and friend.has_left:
        return tr("{name} has left, so this game does not count.")
    if friend and friend.is_behind and not friend.was_left:
        return tr("{name} has gone, so the rematch is called off.")
    return tr("You left, and this game does not count.") if friend else tr("You left.")


def _foul(match: Match) -> str:
    if match.foul is Foul.FALSE_SCORE and (wrong := false_rows(match)):
        row = min(wrong)
        text = tr("{name} forfeits for a false score: your guess {number} should score {score}.")
        return text.format(name="{name}", number=row + 1, score=score_text(wrong[row].score))
    if ME in match.conceded and match.foul is Foul.WENT_BACK:
        return tr("You forfeit: this copy of the game has lost moves, as after restoring a backup.")
    if ME in match.conceded:
        return tr("{name} waited for five minutes, and claimed the win.")
    assert match.foul
    return {
        Foul.FALSE_SCORE: tr("{name} forfeits for a false score: no code fits them all."),
        Foul.CHANGED_CODE: tr("{name} forfeits: the code they showed is not the one they hid."),
        Foul.KEPT_CODE: tr("{name} forfeits for leaving without showing their code."),
        Foul.KEPT_WAITING: tr("{name} kept you waiting, so you claimed the win."),
        Foul.WENT_BACK: tr("{name} forfeits: their copy of the game has lost moves."),
        Foul.BAD_MOVE: tr("{name} forfeits: their computer sent something against the rules."),
    }[match.foul]


def _board_result(match: Match, seat: Seat) -> str:
    board, remote = match.boards[seat.board], match.players[seat.player].remote
    if not board.cracked:
        if remote or not board.secret:
            return ""
        return tr("The code was {code}.").format(code=spoken_code(match.rules, board.secret))
    guesses = len(board.turns)
    if match.was_helped(seat.player):
        own = tr_n("You took {n}, with help.", "You took {n}, with help.", guesses)
        theirs = tr_n("{name} took {n}, with help.", "{name} took {n}, with help.", guesses)
    else:
        own = tr_n("You took {n}.", "You took {n}.", guesses)
        theirs = tr_n("{name} took {n}.", "{name} took {n}.", guesses)
    return theirs if remote else own
