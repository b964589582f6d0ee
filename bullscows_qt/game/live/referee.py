"""Works out a match from the two logs. Both sides' moves go through `apply_move`."""

import hmac
import random
from contextlib import suppress
from dataclasses import replace

from msgspec.structs import astuple

from bullscows_qt.rules import Code, Illegal, Reason, Refusal, Rules, Score, Turn, score

from ..match import Foul, Match, Outcome, Phase
from ..moves import GiveScore, Guess, Hide, Move, Seal, TakeHelp, apply_move
from ..players import Location
from ..starting import arrange, numbered_code
from .log_entries import Guessed, Left, LogEntry, Resigned, Revealed, Scored
from .logs import FRIEND, ME, Logs

_BAD_SCORES = (Reason.SCORE_TOO_HIGH, Reason.LONE_COW, Reason.IMPOSSIBLE_SCORE)


def judge(like: Match, logs: Logs) -> tuple[Match, Logs]:
    """The match as the logs have it, and the logs with what this side now owes: scores, its code.

    `like` gives the terms, the round and the help that this side has taken.
    """
    referee = _Referee(like, logs)
    match = referee.decide()
    return match, logs.adding(*referee.owed(match))


def salted(rules: Rules, secret: Code) -> Revealed:
    return Revealed(rules.write(secret), random.SystemRandom().randbytes(16).hex())


class _Referee:
    """Replays one game. This side's guess waits until the friend's of that round is in too."""

    def __init__(self, like: Match, logs: Logs) -> None:
        self._logs = logs
        self._rules = like.rules
        self._own, self._friend = logs.side(ME), logs.side(FRIEND)
        own_helps = frozenset(taken for taken in like.helps if taken.player == ME)
        self._match = replace(arrange(like.setup, like.round, like.wins), helps=own_helps)
        self._is_duel = self._match.board_to_hide is not None
        if not self._is_duel:
            code = _shared_code(like.rules, logs)
            boards = tuple(replace(board, secret=code) for board in self._match.boards)
            self._match = replace(self._match, boards=boards)
        self._between_rounds = self._match
        self._scores: list[Scored] = []
        self._played_out = False

    def decide(self) -> Match:
        foul = self._logs.foul
        try:
            self._replay()
        except Refusal as refusal:
            foul = foul or (Foul.FALSE_SCORE if refusal.reason in _BAD_SCORES else Foul.BAD_MOVE)
        self._played_out = self._match.over
        if self._played_out and self._is_duel and not self._friend.revealed:
            # No result is shown until the scores behind it have been checked.
            self._match = self._between_rounds
        resigned = self._who_resigned()
        if self._friend.played_on and not (self._match.over or resigned):
            foul = foul or Foul.BAD_MOVE
        stopped = resigned or self._own.left or self._friend.left or self._logs.out_of_step
        if self._match.over or stopped or foul:
            unchecked, in_code = self._match, self._check_code()
            if in_code and FRIEND in resigned and not foul:
                self._match = unchecked  # They have lost already, and that result stands.
            elif in_code is Foul.KEPT_CODE:
                foul = foul or in_code
            else:
                foul = in_code or foul
        if foul:
            return replace(self._match, stopped=Outcome.FORFEITED, conceded=(FRIEND,), foul=foul)
        if self._match.over or not stopped:
            return self._match
        outcome = Outcome.GAVE_UP if resigned else Outcome.ABANDONED
        return replace(self._match, stopped=outcome, conceded=resigned)

    def owed(self, match: Match) -> list[LogEntry]:
        if Left() in self._logs.own:
            return []
        entries: list[LogEntry] = [*self._scores[len(self._own.scores) :]]
        if (match.over or self._played_out) and self._logs.hidden and not self._own.revealed:
            entries.append(self._logs.hidden)
        return [*entries, Left()] if match.foul else entries

    def _who_resigned(self) -> tuple[int, ...]:
        """The friend cannot resign a game that is played out, or one that they have seen us resign.

        Two resignations that cross both count, so that the two computers keep the same record.
        """
        own, friend = self._own, self._friend
        in_time = friend.closings[:1] == [Resigned()] if own.resigned else friend.resigned
        resigned = {ME: own.resigned, FRIEND: in_time and not self._played_out}
        return tuple(player for player in resigned if resigned[player])

    def _replay(self) -> None:
        own, friend, hidden = self._own, self._friend, self._logs.hidden
        if self._is_duel and hidden:
            self._play(Hide(self._rules.read(hidden.code)), Location.HERE)
            if friend.seals:
                self._play(Seal(), Location.REMOTE)
        while self._match.phase is Phase.GUESS and self._play_next():
            pass
        rows = len(self._match.boards[FRIEND].turns)
        too_many = len(friend.guesses) > rows + 1 or len(friend.scores) > len(own.guesses)
        if not (self._match.over or own.resigned) and (too_many or len(friend.seals) > 1):
            raise Illegal(Reason.OUT_OF_TURN)

    def _play_next(self) -> bool:
        """Plays a round, or one guess of a head start. False if something for it is missing."""
        match, own, friend = self._match, self._own, self._friend
        self._between_rounds = match
        own_row, friends_row = (len(board.turns) for board in match.boards)
        friends_guess = next(iter(friend.guesses[friends_row:]), None)
        if match.seat.player == FRIEND:
            return self._play_friends(friends_guess)
        if own_row == len(own.guesses):
            return False
        in_a_round = match.moves >= match.setup.head_start.guesses
        if in_a_round and friends_guess:
            self._score_friends(friends_guess)
        guess = self._rules.read(own.guesses[own_row].code)
        self._between_rounds = self._play(Guess(guess), Location.HERE)
        if (in_a_round and not friends_guess) or (self._is_duel and own_row == len(friend.scores)):
            return False
        secret = match.boards[ME].secret
        given = score(secret, guess) if secret else Score(*astuple(friend.scores[own_row]))
        self._play(GiveScore(given), Location.REMOTE)
        return not in_a_round or self._play_friends(friends_guess)

    def _play_friends(self, guess: Guessed | None) -> bool:
        if guess:
            self._score_friends(guess)
            for kind in guess.helps:
                self._play(TakeHelp(kind), Location.REMOTE)
            self._play(Guess(self._code(guess.code)), Location.REMOTE)
        return guess is not None

    def _score_friends(self, guess: Guessed) -> None:
        """The friend is told a score only once this side has made its guess of that round."""
        board, code = self._match.boards[FRIEND], self._code(guess.code)
        board.check_new(code)
        if self._is_duel and board.secret and len(self._scores) == len(board.turns):
            self._scores.append(Scored(*score(board.secret, code)))

    def _check_code(self) -> Foul | None:
        """Put the friend's code on the board, and say what is wrong with it or their scores."""
        revealed, secret = self._friend.revealed, None
        if not self._is_duel:
            return None
        if not revealed:
            return Foul.KEPT_CODE if self._friend.left and self._friend.seals else None
        with suppress(Refusal):
            secret = self._code(revealed.code)
        if not secret or self._friend.seals[:1] != [revealed.sealed()]:
            return Foul.CHANGED_CODE
        board = replace(self._match.boards[ME], secret=secret, awaits_secret=False)
        self._match = replace(self._match, boards=(board, self._match.boards[FRIEND]))
        return Foul.FALSE_SCORE if board.wrong_scores(secret) else None

    def _code(self, text: str) -> Code:
        code = tuple(map(self._rules.symbol, text))
        self._rules.check(code)
        return code

    def _play(self, move: Move, source: Location) -> Match:
        self._match = apply_move(self._match, move, source)
        return self._match


def false_rows(match: Match) -> dict[int, Turn]:
    """The friend's false scores, each as it should have been."""
    board = match.boards[ME]
    return board.wrong_scores(board.secret) if board.secret else {}


def _shared_code(rules: Rules, logs: Logs) -> Code:
    """A race's code comes from the key, which neither side chose."""
    digest = hmac.digest(bytes.fromhex(logs.key), f"race {logs.game}".encode(), "sha256")
    return numbered_code(rules, int.from_bytes(digest))
