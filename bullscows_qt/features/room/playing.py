"""These functions play a room's game. Each returns the new room, or raises a `Refusal`."""

from collections.abc import Sequence
from dataclasses import replace

from bullscows_qt.game.board import Board
from bullscows_qt.game.dealing import MetWord
from bullscows_qt.rules import Code, Illegal, Reason, Turn, score

from .room import SHARED, Room, RoomStage, Round
from .terms import WHOLE_LIST, Hider, RoomTerms, RoomWay


def change_terms(room: Room, terms: RoomTerms) -> Room:
    _expect(room.stage is RoomStage.GATHERING)
    if len(room.seated) > terms.most_guests:
        raise Illegal(Reason.TOO_MANY_FOR_PARTY, most=terms.most_guests)
    return replace(room, terms=terms)


def go_on(room: Room) -> Room:
    """Begin the next round, show the podium after the last, or gather for another game."""
    _expect(room.stage in (RoomStage.GATHERING, RoomStage.REVEALED, RoomStage.PODIUM))
    played = room.earlier_rounds + len(room.rounds)
    if room.stage is RoomStage.PODIUM:
        return replace(room, rounds=(), earlier_rounds=played, on_podium=False)
    if room.has_last_round:
        return replace(room, on_podium=True)
    if room.stage is RoomStage.GATHERING and len(room.present) < room.terms.least_guests:
        raise Illegal(Reason.TOO_FEW_GUESTS, least=room.terms.least_guests)
    room = replace(room, rounds=(*room.rounds, Round(played, awaits_secret=True)))
    if room.terms.hider is Hider.COMPUTER:
        return _hidden_by_computer(room)
    if room.terms.whole_list and (pack := room.terms.pack):
        room = room.with_round(length=pack.deal([]).rules.length)
    return _pass_hiding_on(room) if room.terms.hider is Hider.GUESTS else room


def hide(room: Room, guest: int | None, secret: Code, serial: int) -> Room:
    """Set the code of the round with that serial. None stands for the host."""
    sent_for = _round_with(room, serial)
    if sent_for.hider == guest and sent_for.secret == secret:
        return room
    _expect(sent_for is room.round and room.stage is RoomStage.HIDING and sent_for.hider == guest)
    room.check_secret(secret)
    return _begin_guessing(room, secret)


def guess(room: Room, guest: int, code: Code, serial: int, row: int) -> Room:
    """Play a guest's guess or, in Together, take it as their suggestion.

    It names the round and the row that it is meant for, so one that is sent twice counts once.
    """
    sent_for = _round_with(room, serial)
    if _was_played(sent_for, guest, code, row):
        return room
    _expect(sent_for is room.round and room.stage is RoomStage.GUESSING)
    board = room.board_of(guest)
    _expect(not room.guests[guest].removed and guest != sent_for.hider)
    _expect(row == len(board.turns) and not room.is_finished(board))
    if room.terms.way is RoomWay.TOGETHER:
        _check(room, board, code)
        return room.with_round(suggestions={**sent_for.suggestions, guest: code})
    if room.terms.way is RoomWay.PARTY:
        _expect(guest == sent_for.turn)
        return settled(_pass_turn_on(_play_shared(room, guest, code)))
    board = _scored(room, board, code)
    room = room.with_round(boards={**sent_for.boards, guest: board})
    if board.cracked:
        seconds = room.now - max(sent_for.began, room.guests[guest].joined)
        room = room.with_round(seconds_taken={**sent_for.seconds_taken, guest: seconds})
    return settled(room)


def pick(room: Room, code: Code) -> Room:
    """The host plays Together's next row, which need not be one that was suggested."""
    _expect(room.stage is RoomStage.GUESSING and room.terms.way is RoomWay.TOGETHER)
    suggestions, fitting = room.round.suggestions, dict(room.round.fitting)
    for guest, suggestion in suggestions.items():
        fitting[guest] = fitting.get(guest, 0) + room.fits(suggestion)
    return settled(_play_shared(room, SHARED, code).with_round(suggestions={}, fitting=fitting))


def take_help(room: Room) -> Room:
    """Note that the coach was asked in this round."""
    _expect(room.stage is RoomStage.GUESSING)
    return room.with_round(helped=True)


def skip(room: Room) -> Room:
    """Stop waiting for the guest who is to hide the code, or whose turn it is in a party."""
    if room.stage is RoomStage.HIDING and room.round.hider is not None:
        return _pass_hiding_on(room)
    _expect(room.stage is RoomStage.GUESSING and room.terms.way is RoomWay.PARTY)
    return _pass_turn_on(room)


def end_round(room: Room) -> Room:
    _expect(room.stage is RoomStage.GUESSING)
    return room.with_round(over=True, turn=None, suggestions={})


def end_game(room: Room) -> Room:
    """Go to the podium now. A round in which nobody has guessed is left out."""
    _expect(room.stage is not RoomStage.GATHERING)
    if not room.round.over and room.round.boards:
        room = end_round(room)
    elif not room.round.over:
        # Its serial is not used again, so a guess that is still on its way finds no round.
        room = replace(room, rounds=room.rounds[:-1], earlier_rounds=room.earlier_rounds + 1)
    return replace(room, on_podium=bool(room.rounds))


def at(room: Room, now: float) -> Room:
    """Move the room's clock on, which ends a round whose time is up."""
    room = replace(room, now=max(now, room.now))
    return end_round(room).with_round(timed_out=True) if room.seconds_left == 0 else room


def settled(room: Room) -> Room:
    """Move on from whoever is no longer there, and end a round in which nothing is left to play."""
    present = {guest.id for guest in room.present}
    if room.stage is RoomStage.HIDING and room.round.hider not in (None, *present):
        return _pass_hiding_on(room)
    if room.stage is not RoomStage.GUESSING:
        return room
    guessers = present - {room.round.hider}
    if room.terms.way is RoomWay.RACE:
        # If every racer is away, the fault is probably the network's, so the round waits.
        finished = guessers and all(room.is_finished(room.board_of(each)) for each in guessers)
    else:
        finished = room.is_finished(room.round.board())
    if finished:
        return end_round(room)
    if room.terms.way is RoomWay.PARTY and room.round.turn not in guessers:
        return _pass_turn_on(room)
    seated = {guest.id for guest in room.seated}
    kept = {guest: code for guest, code in room.round.suggestions.items() if guest in seated}
    return room if len(kept) == len(room.round.suggestions) else room.with_round(suggestions=kept)


def _expect(is_the_time: bool) -> None:
    if not is_the_time:
        raise Illegal(Reason.OUT_OF_TURN)


def _round_with(room: Room, serial: int) -> Round:
    for each in reversed(room.rounds):
        if each.serial == serial:
            return each
    raise Illegal(Reason.OUT_OF_TURN)


def _was_played(played: Round, guest: int, code: Code, row: int) -> bool:
    is_theirs = played.guessers[row : row + 1] == (guest,)
    turns = played.board(SHARED if is_theirs else guest).turns
    return row in range(len(turns)) and turns[row].guess == code


def _check(room: Room, board: Board, code: Code) -> None:
    room.rules.check(code)
    board.check_new(code)


def _scored(room: Room, board: Board, code: Code) -> Board:
    assert room.round.secret
    _check(room, board, code)
    return replace(board, turns=(*board.turns, Turn(code, score(room.round.secret, code))))


def _play_shared(room: Room, guesser: int, code: Code) -> Room:
    board = _scored(room, room.round.board(), code)
    return room.with_round(boards={SHARED: board}, guessers=(*room.round.guessers, guesser))


def _hidden_by_computer(room: Room) -> Room:
    """No code comes twice in a game until all have been used, and no word from game to game."""
    rules, earlier = room.terms.rules, room.rounds[:-1]
    if pack := room.terms.pack:
        history = [
            MetWord(
                rules.write(each.secret), each.cracked, bool(each.place and each.place.opens_pass)
            )
            for each in reversed(earlier)
            if each.secret
        ]
        history += room.met_before if room.terms.rounds != WHOLE_LIST else ()
        word, rules, place = pack.deal(pack.this_pass(history))
        room = room.with_round(length=rules.length * pack.whole_list, place=place)
        return _begin_guessing(room, rules.read(word))
    used = [each.secret for each in earlier[len(earlier) - len(earlier) % rules.count :]]
    while (code := rules.random_code()) in used:
        pass
    return _begin_guessing(room, code)


def _begin_guessing(room: Room, secret: Code) -> Room:
    room = room.with_round(secret=secret, awaits_secret=False, began=room.now)
    guessers = _guessers(room)
    if room.terms.way is not RoomWay.PARTY or not guessers:
        return room
    if room.round.hider is None:
        return room.with_round(turn=guessers[room.round.serial % len(guessers)])
    return room.with_round(turn=_next_of(room, guessers, after=room.round.hider))


def _guessers(room: Room) -> list[int]:
    return [guest.id for guest in room.present if guest.id != room.round.hider]


def _pass_turn_on(room: Room) -> Room:
    last = room.round.turn or next(reversed(room.round.guessers), None)
    return room.with_round(turn=_next_of(room, _guessers(room), after=last))


def _pass_hiding_on(room: Room) -> Room:
    """The computer hides the code if that would leave nobody to guess it."""
    present = [guest.id for guest in room.present]
    if len(present) < room.terms.least_guests:
        return _hidden_by_computer(room.with_round(hider=None))
    hider = _next_of(room, present, after=room.last_hider)
    return replace(room.with_round(hider=hider), last_hider=hider)


def _next_of(room: Room, among: Sequence[int], after: int | None) -> int | None:
    """Go round the guests in the order in which they came."""
    order = list(room.guests)
    start = 0 if after is None else order.index(after) + 1
    return next((guest for guest in order[start:] + order[:start] if guest in among), None)
