"""The referee works out a match from the logs. Every side's moves go through `apply_move`."""

import random
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.rules import Code, Reason, Refusal, Rules, Score, Turn, score

from ..match import Foul, Match, Outcome, Phase
from ..moves import GiveScore, Guess, Hide, Move, Seal, TakeHelp, apply_move
from ..starting import arrange, numbered_code
from .log_entries import Claimed, Finished, Guessed, Left, LogEntry, Resigned, Revealed, Scored
from .logs import FRIEND, ME, Logs, Side

if TYPE_CHECKING:
    import hmac
else:
    hmac = OnFirstUse("hmac")

_BAD_SCORES = (Reason.SCORE_TOO_HIGH, Reason.LONE_COW, Reason.IMPOSSIBLE_SCORE)


def judge(like: Match, logs: Logs) -> tuple[Match, Logs]:
    """Return the match as the logs have it, and the logs with the entries that this side owes.

    `like` gives the terms, the round and the help that this side has taken.
    """
    referee = _Referee(like, logs)
    match = referee.decide()
    return match, logs.adding(*referee.owed(match))


def salted(rules: Rules, secret: Code) -> Revealed:
    return Revealed(rules.write(secret), random.SystemRandom().randbytes(16).hex())


def false_rows(match: Match) -> dict[int, Turn]:
    """Return the false scores of the side that forfeited, each as it should have been."""
    for board in match.boards:
        if board.host in match.conceded and board.secret:
            return board.wrong_scores(board.secret)
    return {}


class _Referee:
    """This replays one game, in which each player guesses on the board that has their number.

    This side's guess waits for its score until every guess and score of that round is in.
    """

    def __init__(self, like: Match, logs: Logs) -> None:
        self._logs = logs
        self._rules = like.rules
        self._sides = [logs.side(player) for player in range(len(like.players))]
        self._own, self._friends = self._sides[ME], range(1, len(self._sides))
        own_helps = frozenset(taken for taken in like.helps if taken.player == ME)
        self._match = replace(arrange(like.setup, like.round, like.wins), helps=own_helps)
        self._board_hidden_by = {
            board.host: index
            for index, board in enumerate(self._match.boards)
            if board.host is not None
        }
        if not self._board_hidden_by:
            code = _shared_code(like.rules, logs)
            boards = tuple(replace(board, secret=code) for board in self._match.boards)
            self._match = replace(self._match, boards=boards)
        self._between_rounds = self._match
        self._scores: list[Scored] = []
        self._fouls = {FRIEND: logs.foul} if logs.foul else {}
        self._sender = FRIEND
        """This is the friend whose entry was read last, and who is to blame if it is refused."""
        self._played_out = False

    def decide(self) -> Match:
        sides, fouls = self._sides, self._fouls
        try:
            self._find_early_moves(self._replay())
        except Refusal as refusal:
            foul = Foul.FALSE_SCORE if refusal.reason in _BAD_SCORES else Foul.BAD_MOVE
            fouls.setdefault(self._sender, foul)
        self._played_out = self._match.over
        if self._played_out and not self._stands_as_played():
            self._match = self._between_rounds
        resigned, claimants = self._who_resigned(), self._who_claimed()
        called_off = self._own.ended_by(Left) and not self._logs.outdated
        has_result = self._match.over or resigned or claimants or called_off
        for friend in self._friends:
            if sides[friend].played_on and not has_result:
                fouls.setdefault(friend, Foul.BAD_MOVE)
            if friend in claimants and not self._own.guesses:
                fouls.setdefault(friend, Foul.BAD_MOVE)
        if self._logs.out_of_step and not (has_result or fouls or self._logs.outdated):
            fouls[ME] = Foul.WENT_BACK
        left = any(side.left for side in sides)
        stopped = resigned or claimants or left or self._logs.out_of_step
        if self._match.over or stopped or fouls:
            for host in self._board_hidden_by.keys() - {ME}:
                gave_up = host in resigned and sides[host].resigned
                self._check_code(host, has_lost=gave_up and host not in fouls)
        if not (fouls or resigned) and len(claimants) == 1:
            fouls = {p: Foul.KEPT_WAITING for p in range(len(sides)) if p not in claimants}
        if fouls:
            cheats = tuple(sorted(fouls))
            foul = fouls[cheats[0]]
            return replace(self._match, stopped=Outcome.FORFEITED, conceded=cheats, foul=foul)
        if self._match.over or not stopped:
            return self._match
        outcome = Outcome.GAVE_UP if resigned else Outcome.ABANDONED
        return replace(self._match, stopped=outcome, conceded=resigned)

    def owed(self, match: Match) -> list[LogEntry]:
        """Return the scores, and at the end the closings, that this side has yet to write."""
        own, logs = self._own, self._logs
        if Left() in logs.own or logs.outdated:
            return []
        entries: list[LogEntry] = [] if own.closings else [*self._scores[len(own.scores) :]]
        if (match.over or self._played_out) and not own.confirmed:
            entries.append(logs.hidden or Finished())
        friend_left = any(Left() in log for log in logs.by_player)
        return [*entries, Left()] if match.foul or (match.over and friend_left) else entries

    def _stands_as_played(self) -> bool:
        """No result shows until each friend confirms it, so a resignation cannot cross it.

        A player who leaves instead of waiting for that takes the scores as they were given.
        """
        friends = [self._sides[friend] for friend in self._friends]
        if self._logs.outdated:
            return not self._board_hidden_by or all(side.revealed for side in friends)
        if any(side.ended_by(Resigned, Claimed, Left) for side in self._sides):
            return False
        at_fault = self._fouls or any(side.left or side.played_on for side in friends)
        on_trust = self._own.left and not (self._own.claim or at_fault or self._logs.out_of_step)
        return on_trust or all(map(self._has_confirmed, friends))

    def _has_confirmed(self, side: Side) -> bool:
        return bool(side.revealed) if self._board_hidden_by else side.confirmed

    def _who_resigned(self) -> tuple[int, ...]:
        """Resignations that cross all count, so that every computer keeps the same record."""
        sides = self._sides
        if self._logs.outdated:
            return tuple(filter(self._resigned_in_protocol_1, range(len(sides))))
        if any(side.left and not side.joined for side in sides):
            return ()
        resigned = tuple(p for p, side in enumerate(sides) if side.ended_by(Resigned))
        if resigned or self._match.over or any(side.ended_by(Claimed) for side in sides):
            return resigned
        return () if self._own.ended_by(Left) else tuple(filter(self._walked_out, self._friends))

    def _walked_out(self, friend: int) -> bool:
        """Leaving after answering a guess is resigning, whether or not the friend says so."""
        side, (ahead, head_start) = self._sides[friend], self._match.setup.head_start
        has_answered = side.scores or len(side.guesses) > 1 + head_start * (ahead == friend)
        return (side.left or side.resigned) and bool(has_answered)

    def _resigned_in_protocol_1(self, player: int) -> bool:
        side = self._sides[player]
        if player == ME or not side.resigned:
            return side.resigned
        alone = sum(each.resigned for each in self._sides) == 1
        return not self._played_out and (alone or side.ended_by(Resigned))

    def _who_claimed(self) -> list[int]:
        """A claim beats a move that crosses it, but not a game that both sides have confirmed.

        One who saw the other stop beats one who came back, so going away cannot undo a claim.
        """
        claims = {p: side.claim for p, side in enumerate(self._sides) if side.ended_by(Claimed)}
        stayed = [player for player, claim in claims.items() if claim and not claim.alone]
        is_open = not (self._match.over or any(side.ended_by(Left) for side in self._sides))
        return stayed or [*claims] or ([ME] if self._own.claim and is_open else [])

    def _replay(self) -> set[int]:
        """Play as far as the logs go, and return the players whose entries are awaited."""
        awaited = {host for host in self._board_hidden_by if not self._sides[host].seals}
        if self._board_hidden_by and self._logs.hidden:
            self._play(Hide(self._rules.read(self._logs.hidden.code)), ME)
            for friend in range(1, min(awaited, default=len(self._sides))):
                self._play(Seal(), friend)
        while not awaited and self._match.phase is Phase.GUESS:
            awaited = self._play_round()
        return awaited

    def _play_round(self) -> set[int]:
        """Play a round, or one guess of a head start, or else return the players who hold it up."""
        match = self._between_rounds = self._match
        in_head_start = match.moves < match.setup.head_start.guesses
        guessers = [match.seat.player] if in_head_start else range(len(self._sides))
        guesses: dict[int, Guessed] = {}
        awaited = set()
        for player in guessers:
            board, written = match.boards[player], self._sides[player].guesses
            if len(written) > (row := len(board.turns)):
                guesses[player] = written[row]
            else:
                awaited.add(player)
            host = board.host
            scores_now = host == ME and (self._logs.outdated or not self._own.closings)
            if host is not None and not scores_now and len(self._sides[host].scores) == row:
                awaited.add(host)
        if ME in guessers and ME not in guesses:  # Nobody is told a score before this side guesses.
            return awaited
        for friend in sorted(guesses.keys() - {ME}):
            self._check_guess(friend, guesses[friend])
        if ME in guesses:
            self._between_rounds = self._play(Guess(self._rules.read(guesses[ME].code)), ME)
        for player in () if awaited else guessers:
            self._finish_turn(player, guesses[player])
        return awaited

    def _check_guess(self, friend: int, guess: Guessed) -> None:
        """Refuse a guess that breaks the rules, and score one that is made at this side's code."""
        self._sender = friend
        board, code = self._match.boards[friend], self._code(guess.code)
        board.check_new(code)
        if board.host == ME and board.secret:
            self._scores.append(Scored(*score(board.secret, code)))

    def _finish_turn(self, player: int, guess: Guessed) -> None:
        if player != ME:
            for kind in guess.helps:
                self._play(TakeHelp(kind), player)
            self._play(Guess(self._code(guess.code)), player)
        board = self._match.boards[player]
        if board.pending and board.secret:
            self._match = apply_move(self._match, GiveScore(score(board.secret, board.pending)))
        elif board.pending and board.host is not None:
            given = self._sides[board.host].scores[len(board.turns)]
            self._play(GiveScore(Score(given.bulls, given.cows)), board.host)

    def _find_early_moves(self, awaited: set[int]) -> None:
        """A friend fouls by running ahead, unless a third side's log may only be late here."""
        if self._match.over or self._own.resigned:
            return
        for friend in self._friends:
            side, guesser = self._sides[friend], self._board_hidden_by.get(friend, ME)
            is_ahead = (
                len(side.guesses) > len(self._match.boards[friend].turns) + 1
                or len(side.scores) > len(self._sides[guesser].guesses)
                or len(side.seals) > 1
            )
            if is_ahead and awaited <= {ME, friend}:
                self._fouls.setdefault(friend, Foul.BAD_MOVE)

    def _check_code(self, host: int, has_lost: bool) -> None:
        """Put a friend's code on its board, and note what is wrong with it or with their scores.

        One who `has_lost` by resigning does not forfeit as well, since that result stands.
        """
        side, secret, boards = self._sides[host], None, list(self._match.boards)
        if not side.revealed:
            to_check = side.seals if self._logs.outdated else side.scores
            if side.left and to_check and not has_lost:
                self._fouls.setdefault(host, Foul.KEPT_CODE)
            return
        with suppress(Refusal):
            self._rules.check_secret(revealed := self._code(side.revealed.code))
            secret = revealed
        index = self._board_hidden_by[host]
        foul: Foul | None = Foul.CHANGED_CODE
        if secret and side.seals[:1] == [side.revealed.sealed()]:
            boards[index] = replace(boards[index], secret=secret, awaits_secret=False)
            foul = Foul.FALSE_SCORE if boards[index].wrong_scores(secret) else None
        if foul and has_lost:
            return
        self._match = replace(self._match, boards=tuple(boards))
        if foul:
            self._fouls[host] = foul

    def _code(self, text: str) -> Code:
        code = tuple(map(self._rules.symbol, text))
        self._rules.check(code)
        return code

    def _play(self, move: Move, sender: int) -> Match:
        if sender != ME:
            self._sender = sender
        self._match = apply_move(self._match, move, self._match.players[sender].location)
        return self._match


def _shared_code(rules: Rules, logs: Logs) -> Code:
    """A race's code comes from the key, which no side chose. A meeting uses up its words."""

    def drawn(game: int) -> int:
        digest = hmac.digest(bytes.fromhex(logs.key), f"race {game}".encode(), "sha256")
        return int.from_bytes(digest)

    if not rules.words or logs.outdated:
        return numbered_code(rules, drawn(logs.game))
    left = list(rules.sorted_secret_words)
    for game in range(logs.game - logs.game % len(left), logs.game):
        del left[drawn(game) % len(left)]
    return rules.read(left[drawn(logs.game) % len(left)])
