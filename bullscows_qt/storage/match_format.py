"""A stored match is read by replaying it, so a row cannot hold an illegal game."""

import json
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..game.dealing import Place
from ..game.live.logs import Logs
from ..game.live.referee import judge
from ..game.match import HelpTaken, Match, Outcome, Phase
from ..game.moves import GiveScore, GiveUp, Guess, HandOver, Hide, apply_move
from ..game.setup import Difficulty, HeadStart, Origin, Setup
from ..game.starting import arrange, with_clues
from ..game.ways import BY_NAME, RIDDLE
from ..rules import Rules, parse_code, parse_rules, parse_turn
from ..rules.notation import parse_clue, rules_with_version, write_turn
from ..word_lists.lists import ListSource
from .stored_players import StoredPlayer, stored_players

_Count = Annotated[int, Meta(ge=0)]
_Positive = Annotated[int, Meta(ge=1)]


class StoredSetup(Struct, omit_defaults=True):
    """A game's `setup` column holds this as JSON.

    Python's `json` reads and writes the text, since msgspec's refuses a lone surrogate in a name.
    """

    limit: _Positive | None
    players: Annotated[list[StoredPlayer], Meta(min_length=1)]
    typed_secret: bool
    best_of: _Positive
    hints: bool
    given: _Count
    practice: bool
    difficulty: Difficulty | None
    replayed: bool
    shared: bool
    round: _Count
    wins: tuple[_Count, ...]
    seed: int
    secrets: Annotated[list[str | None], Meta(min_length=1)]
    pending: str | None
    helps: list[HelpTaken]
    words: tuple[_Positive, str, bool] | None = None
    """It holds the length, the list's version, and whether any word can be the secret."""
    closed: list[_Count | None] | None = None
    head_start: HeadStart | None = None
    laps: _Count = 0
    lesson: str = ""
    in_return: str = ""
    carried_over: bool = False
    logs: Logs | None = None
    remote: list[_Count] = []
    whole_list: bool = False
    place: Place | None = None

    @staticmethod
    def read(text: str) -> "StoredSetup":
        return msgspec.convert(json.loads(text), StoredSetup, strict=False)

    def write(self) -> str:
        """It has no spaces, since `schema.LENGTH_AND_LIST` finds its part by the text."""
        return json.dumps(msgspec.to_builtins(self), separators=(",", ":"))


def write_setup(match: Match, logs: Logs | None = None) -> str:
    setup, origin, rules = match.setup, match.setup.origin, match.rules
    closed = [len(board.turns) if board.closed else None for board in match.boards]
    return StoredSetup(
        limit=setup.limit,
        players=stored_players(setup.players),
        typed_secret=setup.typed_secret,
        best_of=setup.best_of,
        hints=setup.hints,
        given=origin.given,
        practice=origin.practice,
        difficulty=origin.difficulty,
        replayed=origin.replayed,
        shared=origin.shared,
        round=match.round,
        wins=match.wins,
        seed=match.seed,
        secrets=[rules.write(board.secret) if board.secret else None for board in match.boards],
        pending=rules.write(match.board.pending) if match.board.pending else None,
        helps=sorted(match.helps),
        words=(rules.length, rules.words.version, rules.any_word) if rules.words else None,
        closed=closed if match.one_after_another else None,
        head_start=setup.head_start if setup.head_start.guesses else None,
        laps=setup.laps,
        lesson=origin.lesson,
        in_return=origin.in_return,
        carried_over=origin.carried_over,
        logs=logs,
        remote=[index for index, player in enumerate(setup.players) if player.remote],
        whole_list=setup.whole_list,
        place=match.place,
    ).write()


def write_turns(match: Match) -> str:
    """Return the turns in the order in which they were played."""
    if match.one_after_another:
        turns = [turn for seat in match.seats for turn in match.boards[seat.board].turns]
    else:
        rows = [iter(board.turns) for board in match.boards]
        seats = (match.seat_at(move) for move in range(match.moves))
        turns = [next(rows[seat.board]) for seat in seats]
    return " ".join(write_turn(match.rules, turn) for turn in turns)


def read_match(row: Any, lists: ListSource) -> tuple[Match, Logs | None]:
    """Replay a row of the `matches` table."""
    stored = StoredSetup.read(row["setup"])
    match = _arranged(row, stored, lists)
    if stored.logs:
        return judge(replace(match, helps=frozenset(stored.helps)), stored.logs)
    match = _with_secrets(match, stored.secrets)
    texts = row["turns"].split()
    if match.way is RIDDLE:
        clues, texts = texts[: stored.given], texts[stored.given :]
        match = with_clues(match, [parse_clue(match.rules, text) for text in clues])
    for text in texts:
        turn = parse_turn(match.rules, text)
        match = apply_move(_handed_over(match, stored.closed), Guess(turn.guess))
        if match.phase is Phase.SCORE:
            match = apply_move(match, GiveScore(turn.score))
    match = _handed_over(match, stored.closed)
    if stored.pending and not match.over:
        match = apply_move(match, Guess(parse_code(match.rules, stored.pending)))
    stopped = Outcome(row["outcome"]) if row["outcome"] and not match.over else None
    return replace(match, stopped=stopped, helps=frozenset(stored.helps)), None


def _arranged(row: Any, stored: StoredSetup, lists: ListSource) -> Match:
    setup = Setup(
        _rules(row["rules"], stored, lists),
        stored.limit,
        BY_NAME[row["mode"]],
        tuple(each.player(index in stored.remote) for index, each in enumerate(stored.players)),
        stored.typed_secret,
        stored.best_of,
        stored.hints,
        _origin(row, stored),
        stored.head_start or HeadStart(),
        stored.laps,
        stored.whole_list,
    )
    wins = tuple(stored.wins[player] for player in range(len(stored.players)))
    return replace(arrange(setup, stored.round, wins), seed=stored.seed, place=stored.place)


def _with_secrets(match: Match, texts: list[str | None]) -> Match:
    """The stored secrets take the place of those that arranging the match has just drawn."""
    boards = tuple(
        replace(board, secret=parse_code(match.rules, text or "")) if board.secret else board
        for board, text in zip(match.boards, texts, strict=True)
    )
    match = replace(match, boards=boards)
    while match.board_to_hide is not None and (text := texts[match.board_to_hide]):
        match = apply_move(match, Hide(parse_code(match.rules, text)))
    return match


def _handed_over(match: Match, closed: list[int | None] | None) -> Match:
    """Close each board that has all the turns that it had when its player handed over."""
    while closed and not match.over and closed[match.seat.board] == len(match.board.turns):
        match = apply_move(match, HandOver() if match.phase is Phase.HAND_OVER else GiveUp())
    return match


def _origin(row: Any, stored: StoredSetup) -> Origin:
    return Origin(
        stored.given,
        stored.practice,
        stored.difficulty,
        row["daily"] and date.fromisoformat(row["daily"]),
        stored.lesson,
        stored.in_return,
        stored.carried_over,
        bool(row["on_time"]),
        row["utc_offset"],
        stored.replayed,
        stored.shared,
    )


def _rules(notation: str, stored: StoredSetup, lists: ListSource) -> Rules:
    if not stored.words:
        return parse_rules(notation)
    length, version, any_word = stored.words
    rules = rules_with_version(length, version, lists)
    return rules.opened_up() if any_word else rules
