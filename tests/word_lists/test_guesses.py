"""A player's words are the secrets. A dictionary, any letters or the list supplies the guesses."""

import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.cli.stored_lists import open_store, read_rules
from bullscows_qt.engine import Strategy, hint, measure, review
from bullscows_qt.features.word_lists.new_list import LONGEST_SHORT_LIST, usual_guesses
from bullscows_qt.rules import Reason, Refusal, Rules, Score, Turn, parse_rules, score
from bullscows_qt.rules.scoring import check_turn
from bullscows_qt.storage.word_lists import StoredLists, rename_list
from bullscows_qt.word_lists.letters import SCRIPTS, whole_alphabet
from bullscows_qt.word_lists.list_text import read_list, write_list
from tests.support.released_lists import add_released_list

WEEK = "friend\nschool\npeople\nanswer\nbecause\nsaid\nneighbourly\nzorblat\n"


def test_the_dictionary_that_knows_a_short_list_supplies_its_guesses(imported, ask, refused):
    report = imported(WEEK)
    assert (report["kept"], report["repeating"], report["guesses"]) == (8, 0, "en")
    secrets = ["ANSWER", "FRIEND", "PEOPLE", "SCHOOL"]
    assert ask("words", "words:6@mine", "--secrets")["words"] == secrets
    assert ask("words", "words:6@mine")["words"] == ask("words", "words:6+repeats")["words"]
    assert ask("score", "words:6@mine", "school", "bottle") == {"bulls": 0, "cows": 2}
    assert "not in the word list" in refused("score", "words:6@mine", "school", "qqqqqq")
    assert ask("hint", "words:6@mine")["remaining"] == ask("measure", "words:6@mine")["codes"] == 4
    assert ask("score", "words:11@mine", "neighbourly", "q" * 11) == {"bulls": 0, "cows": 0}
    assert ask("words", "words:11@mine") == {"words": ["NEIGHBOURLY"], "any_letters": True}


def test_repeats_and_distinct_are_true_to_their_names(imported, ask, refused):
    imported(WEEK)
    assert read_rules("words:6@mine+repeats") == read_rules("words:6@mine")
    assert ask("words", "words:6@mine+distinct", "--secrets")["words"] == ["ANSWER", "FRIEND"]
    assert refused("score", "words:6@mine+distinct", "friend", "bottle")
    for notation in ("words:6@mine", "words:6@mine+distinct"):
        rules = read_rules(notation)
        assert str(rules) == notation
        with open_store() as connection:
            lists = StoredLists.on(connection)
            assert lists.with_version(rules.words.version).secrets[6] == rules.secret_words
            assert lists.named(rules.words.full_name) == rules.words


def test_the_guesses_can_be_chosen(ask, refused, tmp_path):
    (path := tmp_path / "week.txt").write_text(WEEK)
    for guesses in ("own", "any", "fr"):
        ask("import-words", path, "--name", guesses + "-list", "--guesses", guesses)
    assert refused("score", "words@own-list", "said", "coin")
    assert ask("score", "words@any-list", "said", "sxxx")["bulls"] == 1
    assert ask("score", "words@fr-list", "said", "soir")["bulls"] == 2
    assert refused("score", "words@fr-list", "said", "were")
    assert "any, own" in refused("import-words", path, "--name", "x", "--guesses", "klingon")
    rules = [read_rules(f"words@{name}-list") for name in ("own", "any", "fr")]
    assert len({each.words.version for each in rules}) == 3
    assert {each.alphabet for each in rules} == {SCRIPTS[0]}


@pytest.mark.parametrize(
    ("words", "language", "guesses"),
    [
        ("HAUS BÄR STUHL", "en", "de"),
        ("ÉCOLE ÉTÉ FRÈRE", "en", "fr"),
        ("ДОМ КОШКА", "en", "ru"),
        ("HOTEL", "de", "de"),
        ("ŻUBR ŁÓDŹ KRZAK COIN", "en", "any"),
        ("COIN " * (LONGEST_SHORT_LIST + 1), "en", "own"),
    ],
    ids=range(6),
)
def test_the_usual_guesses(words, language, guesses):
    assert usual_guesses(words.split(), language) == guesses


def test_a_dictionary_without_accents_accepts_words_with_the_lists_own(imported, ask, refused):
    imported("café\nfrère\nécole\n")
    assert ask("words", "words@mine", "--secrets")["words"] == ["CAFÉ"]
    assert ask("score", "words@mine", "café", "bébé") == {"bulls": 1, "cows": 0}
    assert ask("score", "words@mine", "café", "pâte") == {"bulls": 1, "cows": 0}
    assert "spelt as it is there" in refused("id", "words@mine", "bébé")


def test_a_person_hides_only_what_the_engine_can_find(imported, ask, refused):
    imported(WEEK)
    rows = ask("review", "words:6@mine", "bottle", "school", "bottle")["rows"]
    assert rows[0]["before"] > 100
    assert "must be in the word list" in refused("id", "words:11@mine", "q" * 11)


def test_one_secret_of_twelve_letters_is_hinted_explained_and_reviewed(imported, ask):
    imported("hippopotamus\n")
    rules = "words:12@mine"
    assert ask("hint", rules, "--strategy", "perfect")["guess"] == "HIPPOPOTAMUS"
    assert ask("explain", rules, "abcdefghijkl=0,3")["steps"]
    rows = ask("review", rules, "hippopotamus", "abcdefghijkl", "hippopotamus")["rows"]
    assert [(row["cost"], row["before"]) for row in rows] == [(1, 1), (0, 1)]


def test_long_words_in_a_large_alphabet_are_played_perfectly():
    rng, letters = random.Random(1), "".join(SCRIPTS[:3])
    words = {"".join(rng.choices("AБΩ", k=2)) * 5 + rng.choice("ZЯ") * 2 for _ in range(40)}
    rules = Rules.of_words(
        12, read_list("x", write_list("own", whole_alphabet(set(letters)), words))
    )

    def least(codes):
        def total(guess):
            groups = {}
            for code in codes - {guess}:
                groups.setdefault(score(code, guess), set()).add(code)
            return 999 if codes in groups.values() else sum(map(least, groups.values()))

        return len(codes) + (min(map(total, words)) if len(codes) > 1 else 0)

    assert measure(rules, Strategy.PERFECT).total == least(words)
    secret, guess = (rules.read(word) for word in (max(words), min(words)))
    [row] = review(rules, [Turn(guess, score(secret, guess))])
    assert row.expected == pytest.approx(least(words) / len(words))


@pytest.mark.parametrize(("guesses", "exact"), [("own", True), ("any", False)])
def test_a_perfect_hint_is_no_proof_while_other_letters_might_do_better(guesses, exact):
    words = read_list("x", write_list(guesses, SCRIPTS[0], [f"{c}AT" for c in "BCFHMPRS"]))
    assert hint(Rules.of_words(3, words), (), Strategy.PERFECT).exact is exact


@settings(max_examples=25)
@given(st.lists(st.integers(0, 2), min_size=5, max_size=5))
def test_the_scores_that_a_guess_with_repeats_can_get(guess):
    rules = parse_rules("colours:5x4")
    possible = {score(secret, guess) for secret in product(range(4), repeat=5)}
    for given_score in map(Score._make, product(range(6), repeat=2)):
        try:
            check_turn(rules, Turn(tuple(guess), given_score))
        except Refusal:
            assert given_score not in possible
        else:
            assert given_score in possible


def test_a_list_is_renamed_with_its_twin(imported, ask):
    imported("plum\n", "taken")
    with open_store() as connection:
        add_released_list(connection, "old", "pear noon")
        assert rename_list(connection, "old", "Farm") == "farm"
        for name, new_name, reason in [
            ("farm", "taken", Reason.LIST_NAME_TAKEN),
            ("farm", "en", Reason.SHIPPED_LIST),
            ("old", "new", Reason.NO_SUCH_LIST),
        ]:
            with pytest.raises(Refusal) as caught:
                rename_list(connection, name, new_name)
            assert caught.value.reason is reason
    assert ask("words", "words@farm+repeats")["words"] == ["NOON", "PEAR"]
