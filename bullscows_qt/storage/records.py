"""A match as text and back. Loading replays every move, so a row cannot hold an illegal game."""

import json
from dataclasses import replace
from datetime import date
from typing import Any

from ..game.board import Scorer
from ..game.match import Match, Outcome, Step
from ..game.players import Level, Player
from ..game.seating import arrange
from ..game.setup import Difficulty, Mode, Origin, Setup
from ..rules import Code, Rules, parse_code, parse_rules, parse_turn
from ..rules.notation import rules_with_version, write_turn
from ..word_lists.lists import ListSource


def write_setup(match: Match) -> str:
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
        "aided": match.aided,
        "round": match.round,
        "wins": match.wins,
        "seed": match.seed,
        "secrets": [board.secret and rules.write(board.secret) for board in match.boards],
        "pending": match.board.pending and rules.write(match.board.pending),
        "hinted_at": sorted(match.hinted_at),
    }
    if rules.words:
        fields["words"] = [rules.length, rules.words.version, rules.any_word]
    return json.dumps(fields, separators=(",", ":"))


def write_turns(match: Match) -> str:
    """In the order played."""
    rows = [iter(board.turns) for board in match.boards]
    seats = (match.seats[move % len(match.seats)] for move in range(match.moves))
    return " ".join(write_turn(match.rules, next(rows[seat.board])) for seat in seats)


def read_match(row: Any, lists: ListSource) -> Match:
    """From a row of the `matches` table."""
    fields = json.loads(row["setup"])
    rules = _rules(row["rules"], fields, lists)
    players = tuple(
        Player(str(name), tuple(map(str, members)), level and Level(level))
        for name, members, level in fields["players"]
    )
    limit = fields["limit"] and int(fields["limit"])
    choices = bool(fields["typed_secret"]), int(fields["best_of"]), bool(fields["hints"])
    setup = Setup(rules, limit, Mode(row["mode"]), players, *choices, _origin(row, fields))
    wins = tuple(int(fields["wins"][player]) for player in range(len(players)))
    match = arrange(setup, int(fields["round"]), wins)
    boards = tuple(
        replace(board, secret=_code(rules, secret) if board.typed or board.secret else None)
        for board, secret in zip(match.boards, fields["secrets"], strict=True)
    )
    hinted_at = frozenset(map(int, fields["hinted_at"]))
    match = replace(match, boards=boards, seed=int(fields["seed"]), hinted_at=hinted_at)
    match = match.helped() if fields["aided"] else match
    for text in row["turns"].split():
        turn = parse_turn(rules, text)
        scorer = match.board.scorer
        match = match.play(turn.guess)
        if scorer is not Scorer.SECRET:
            match = match.answer(turn.score)
    if (pending := _code(rules, fields["pending"])) and match.step is not Step.OVER:
        match = match.play(pending)
    return match.stop(Outcome(row["outcome"])) if row["outcome"] else match


def _origin(row: Any, fields: dict[str, Any]) -> Origin:
    return Origin(
        int(fields["given"]),
        bool(fields["practice"]),
        fields["difficulty"] and Difficulty(fields["difficulty"]),
        row["daily"] and date.fromisoformat(row["daily"]),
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


def _code(rules: Rules, text: str | None) -> Code | None:
    return None if text is None else parse_code(rules, text)
