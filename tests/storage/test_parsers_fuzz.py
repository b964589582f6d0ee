"""Any input gives a result or a one-line refusal. For a long run: --hypothesis-profile long."""

import gzip
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.features.records.statistics import figures, played_sets
from bullscows_qt.game.ids import game_id, open_id, seal
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Refusal, parse_rules, parse_turn
from bullscows_qt.rules.notation import write_turn
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.replacing import restore
from bullscows_qt.text.refusals import explain
from tests.support.headless import Headless
from tests.support.known import COLOURS, NUMBERS


def pieces(*parts):
    return st.lists(st.sampled_from(parts) | st.characters(), max_size=10).map("".join)


def result_or_refusal(read, *arguments):
    try:
        return read(*arguments)
    except Refusal as refusal:
        assert explain(refusal).isprintable()
        return None


@given(
    pieces("numbers", "colors", "words", ":", "x", "4", "10", "0", "@es", "@", "+repeats")
    | st.from_regex(r"(numbers|colours|words)(:\d{1,2}(x\d)?)?(\+distinct)?", fullmatch=True)
)
def test_rules(text):
    rules = result_or_refusal(parse_rules, text)
    assert rules is None or parse_rules(str(rules)) == rules


@given(
    st.sampled_from([NUMBERS, COLOURS]),
    pieces("1234", "RRYG", "=", ",", "0", "2", "9") | st.from_regex(r"\w{4}=\d,\d", fullmatch=True),
)
def test_turns(rules, text):
    turn = result_or_refusal(parse_turn, rules, text)
    assert turn is None or parse_turn(rules, write_turn(rules, turn)) == turn


@given(
    pieces("BC", "1", "-", "3G89", "3MA0", "NMD5", "U", "Z")
    | st.builds(seal, st.integers(0, 2), st.integers(0, 2**36) | st.integers(0, 2**200))
)
def test_game_ids(text):
    match = result_or_refusal(open_id, text)
    assert match is None or open_id(game_id(match)) == match


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    with closing(Headless(folder / "store")) as game:
        game.win()
        back_up(game.store, folder / "backup", unwatched)
        yield game, folder / "damaged", gzip.decompress((folder / "backup").read_bytes())


@given(st.randoms(use_true_random=True), st.integers(0, 8), st.booleans())
def test_backups(backup, rng, changes, under_the_checksum):
    game, path, image = backup
    data = bytearray(image if under_the_checksum else gzip.compress(image, 1))
    used = [index for index, byte in enumerate(data) if byte]
    for index in rng.sample(used, changes):
        data[index] = rng.randrange(256)
    data = data[: rng.choice([len(data)] * 4 + [rng.randrange(len(data))])]
    path.write_bytes(gzip.compress(data, 1) if under_the_checksum else data)
    copy = result_or_refusal(read_backup, game.path, path, unwatched)
    assert copy or changes or len(data) != len(image)
    if copy:
        restore(game.store, copy, unwatched)
        for way, rules in game.read(played_sets):
            assert game.read(figures, way, rules, "unaided").played <= 1
