"""The meaning of the secret, after a game in English."""

import pytest

from bullscows_qt.word_lists.lists import SHIPPED
from bullscows_qt.word_lists.meanings import meaning_of


def test_an_english_game_ends_with_the_meaning_of_its_word(game, spoken):
    game.start("words", "TAKE").guess("COWS")
    assert "WordNet" not in game.text()
    game.start("words:6", "COLDER").give_up()
    assert "COLDER is from COLD, which can mean: " in game.text()
    game.start("words", "CRIB").guess("CRIB")
    assert "The word CRIB can mean: baby bed" in game.text()
    assert any("baby bed" in text for text in spoken)
    game.start("words@es", "REAL").guess("REAL")
    assert "WordNet" not in game.text()


@pytest.mark.parametrize("words", [SHIPPED.in_folder("en-1"), SHIPPED.named("en+repeats")])
def test_at_least_95_in_100_secrets_have_one(words):
    secrets = sorted(word for group in words.secrets.values() for word in group)[::7]
    assert sum(bool(meaning_of(word, words)) for word in secrets) >= 0.95 * len(secrets)


@pytest.mark.parametrize(
    ("word", "sense"),
    [("FOUL", "dirty"), ("LETTUCE", "leaves"), ("OSTRICH", "bird"), ("SAW", "tool")],
)
def test_the_sense_is_the_one_that_a_child_knows(word, sense):
    assert sense in meaning_of(word, SHIPPED.named("en")).definition
