"""A match as text and back. Loading replays every move, so a row cannot hold an illegal game."""

import json
from dataclasses import replace
from datetime import date
from typing import Any

import msgspec

from ..game.live.logs import Logs
from ..game.live.referee import judge
from ..game.match import HelpTaken, Match, Outcome, Phase
from ..game.moves import GiveScore, GiveUp, Guess, HandOver, Hide, apply_move
from ..game.players import Level, Player
from ..game.setup import Difficulty, HeadStart, Origin, Setup
from ..game.starting import arrange
from ..game.way import Help
from ..game.ways import BY_NAME
from ..rules import Rules, parse_code, parse_rules, parse_turn
from ..rules.notation import rules_with_version, write_turn
from ..word_lists.lists import ListSource


def write_setup(match: Match, logs: Logs | None = None) -> str:
    setup, rules = match.setup, match.rules
    fields: dict[str, Any] = {
        "limit": setup.limit,
        "players": [[player.name, player.members, player.level] for player in setup.players],
        "typed_secret": setup.typed_secret,
        "best_of": setup.best_of,
        "hints": setup.hints,
        "given": setup.origin.given,
        "practice": setup.origin.practice,
        "difficulty": setup.origin.difficulty,
        "replayed": setup.origin.replayed,
        "shared": setup.origin.shared,
        "round": match.round,
        "wins": match.wins,
        "seed": match.seed,
        "secrets": [board.secret and rules.write(board.secret) for board in match.boards],
        "pending": match.board.pending and rules.write(match.board.pending),
        "helps": sorted(match.helps),
    }
    if rules.words:
        fields["words"] = [rules.length, rules.words.version, rules.any_word]
    if match.one_after_another:
        fields["closed"] = [len(board.turns) if board.closed else None for board in match.boards]
    if setup.head_start.guesses:
        fields["head_start"] = setup.head_start
    if setup.origin.lesson:
        fields["lesson"] = setup.origin.lesson
    for name in ("in_return", "carried_over"):
        if value := getattr(setup.origin, name):
            fields[name] = value
    if logs:
        fields["logs"] = msgspec.to_builtins(logs)
    if remote := [index for index, player in enumerate(setup.players) if player.remote]:
        fields["remote"] = remote
    return json.dumps(fields, separators=(",", ":"))


def write_turns(match: Match) -> str:
    """In the order played."""
    if match.one_after_another:
        turns = [turn for seat in match.seats for turn in match.boards[seat.board].turns]
    else:
        rows = [iter(board.turns) for board in match.boards]
        seats = (match.seat_at(move) for move in range(match.moves))
        turns = [next(rows[seat.board]) for seat in seats]
    return " ".join(write_turn(match.rules, turn) for turn in turns)


def read_match(row: Any, lists: ListSource) -> tuple[Match, Logs | None]:
    """From a row of the `matches` table."""
    fields = json.loads(row["setup"])
    if "logs" in fields:
        match, logs = _arranged(row, fields, lists), msgspec.convert(fields["logs"], Logs)
        return judge(replace(match, helps=_helps(match, fields)), logs)
    match = _with_secrets(_arranged(row, fields, lists), fields["secrets"])
    closed = fields.get("closed")
    for text in row["turns"].split():
        turn = parse_turn(match.rules, text)
        match = apply_move(_handed_over(match, closed), Guess(turn.guess))
        if match.phase is Phase.SCORE:
            match = apply_move(match, GiveScore(turn.score))
    match = _handed_over(match, closed)
    if fields["pending"] and not match.over:
        match = apply_move(match, Guess(parse_code(match.rules, fields["pending"])))
    stopped = Outcome(row["outcome"]) if row["outcome"] and not match.over else None
    return replace(match, stopped=stopped, helps=_helps(match, fields)), None


def _arranged(row: Any, fields: dict[str, Any], lists: ListSource) -> Match:
    remote = fields.get("remote", ())
    players = tuple(
        Player(str(name), tuple(map(str, members)), level and Level(level), index in remote)
        for index, (name, members, level) in enumerate(fields["players"])
    )
    setup = Setup(
        _rules(row["rules"], fields, lists),
        fields["limit"] and int(fields["limit"]),
        BY_NAME[row["mode"]],
        players,
        bool(fields["typed_secret"]),
        int(fields["best_of"]),
        bool(fields["hints"]),
        _origin(row, fields),
        HeadStart(*map(int, fields.get("head_start", ()))),
    )
    wins = tuple(int(fields["wins"][player]) for player in range(len(players)))
    return replace(arrange(setup, int(fields["round"]), wins), seed=int(fields["seed"]))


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


def _helps(match: Match, fields: dict[str, Any]) -> frozenset[HelpTaken]:
    if "helps" in fields:
        return frozenset(HelpTaken(int(p), int(m), Help(kind)) for p, m, kind in fields["helps"])
    # Version 1 kept the moves that had a hint. For other help it kept one flag for all the people.
    seats, people = match.seats, [i for i, p in enumerate(match.players) if not p.is_computer]
    hints = [HelpTaken(seats[m % len(seats)].player, m, Help.HINT) for m in fields["hinted_at"]]
    nudges = [HelpTaken(player, 0, Help.NUDGE) for player in people if fields["aided"]]
    return frozenset(hints + nudges)


def _origin(row: Any, fields: dict[str, Any]) -> Origin:
    return Origin(
        int(fields["given"]),
        bool(fields["practice"]),
        fields["difficulty"] and Difficulty(fields["difficulty"]),
        row["daily"] and date.fromisoformat(row["daily"]),
        str(fields.get("lesson", "")),
        str(fields.get("in_return", "")),
        bool(fields.get("carried_over")),
        bool(row["on_time"]),
        row["utc_offset"],
        bool(fields["replayed"]),
        bool(fields["shared"]),
    )


def _rules(notation: str, fields: dict[str, Any], lists: ListSource) -> Rules:
    if "words" not in fields:
        return parse_rules(notation)
    length, version, any_word = fields["words"]
    rules = rules_with_version(length, version, lists)
    return rules.opened_up() if any_word else rules
