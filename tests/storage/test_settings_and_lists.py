"""The player's settings and word lists."""

from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Kind, Reason, parse_rules
from bullscows_qt.storage.settings import SavedSettings, Settings
from bullscows_qt.storage.word_lists import bring_back_list, keep_typed_name, list_name, remove_list
from bullscows_qt.word_lists.lists import SHIPPED, other_version
from tests.support.matches import refusal
from tests.support.released_lists import add_released_list


def test_only_settings_that_change_are_saved(game):
    settings = SavedSettings(game.store)
    assert settings.set(kind=Kind.WORDS, show_count=False, muted=False)
    assert not settings.set(kind=Kind.WORDS)
    game.restart()
    assert (
        SavedSettings(game.store).now == settings.now == Settings(kind=Kind.WORDS, show_count=False)
    )
    assert game.column("SELECT name FROM settings WHERE profile ORDER BY name") == [
        "kind",
        "show_count",
    ]


def test_each_setting_waits_for_the_disk_by_itself(game):
    settings = SavedSettings(game.store)
    game.let_writes_fail()
    settings.set(show_count=False)
    settings.set(muted=True)
    game.let_writes_fail(False)
    game.restart()
    assert SavedSettings(game.store).now == Settings(show_count=False, muted=True)


def test_a_setting_that_makes_no_sense_spares_the_others(game):
    rows = {
        "kind": '"chess"',
        "show_count": '""',
        "motion": "{",
        "sizes": "7",
        "ways": "[" * 5_000,
        "hint_strategy": '"perfect"',
        "volume": "101",
        "text_size": "110",
        "clock": "1",
        "has_won": "true",
        "muted": "true",
    }
    with game.store.exclusive() as connection:
        connection.executemany("INSERT INTO settings VALUES (?, ?, profile())", rows.items())
    assert SavedSettings(game.store).now == Settings(muted=True)


def test_list_names():
    assert list_name(" Cafe\u0301-2 ") == "café-2"
    assert list_name("x" * 24) == "x" * 24
    for text in ("", "x" * 25, "a b", "a@b"):
        with refusal(Reason.BAD_LIST_NAME, most=24):
            list_name(text)
    with refusal(Reason.SHIPPED_LIST, name="en"):
        list_name("EN")


def test_imported_lists_stand_beside_the_shipped_ones(game):
    assert game.add_list("zoo", "bad\nrad\n") is None
    game.add_list("abc", "haus\n")
    lists = game.lists
    assert lists.names() == ["en", "de", "es", "fr", "pt", "ru", "abc", "zoo"]
    assert lists.imported() == {"abc": 1, "zoo": 2}
    zoo, english = lists.named("zoo"), SHIPPED.named("en")
    assert (zoo.name, zoo.secrets[3], zoo.guesses_needed) == ("zoo", {"BAD", "RAD"}, {3: 2})
    assert lists.with_version(zoo.version) is zoo
    assert lists.named("en") is lists.with_version(english.version) is english
    assert lists.named("missing") is lists.with_version("00000000") is None


def test_removing_a_list_twice_takes_one_list_and_can_be_undone(game):
    game.add_list("one", "bad\n")
    game.add_list("two", "rad\n")
    with game.store.exclusive() as connection:
        version = remove_list(connection, "one")
        with refusal(Reason.NO_SUCH_LIST, name="one"):
            remove_list(connection, "one")
        assert (game.lists.imported(), game.lists.named("one")) == ({"two": 1}, None)
        bring_back_list(connection, "one", version)
    assert game.lists.imported() == {"one": 1, "two": 1}


def test_a_replaced_list_still_opens_its_games_and_can_be_brought_back(game):
    game.add_list("mine", "bad\nrad\n")
    match = solo(parse_rules("words:3@mine", game.lists))
    game.start(match)
    old = game.add_list("mine", "haus\n")
    game.restart(Kind.WORDS)
    assert (game.match, game.lists.imported()) == (match, {"mine": 1})
    with game.store.exclusive() as connection:
        bring_back_list(connection, "mine", old)
    assert game.lists.named("mine") == match.rules.words


def test_of_lists_with_the_same_words_the_one_in_use_is_found_and_each_keeps_its_title(game):
    for title in ("Autumn", "Winter"):
        game.add_list(title.lower(), "bad\nrad\n")
        with game.store.exclusive() as connection:
            keep_typed_name(connection, title.lower(), title.upper())
    for name, other in (("autumn", "winter"), ("winter", "autumn")):
        with game.store.exclusive() as connection:
            removed = remove_list(connection, name)
            assert game.lists.with_version(removed[name]).name == other
            bring_back_list(connection, name, removed)
    assert game.lists.titles() == {"autumn": "AUTUMN", "winter": "WINTER"}


def test_a_list_from_release_1_answers_only_to_its_own_name_and_version(game):
    with game.store.exclusive() as connection:
        add_released_list(connection, "old", "farm lamp")
    version = game.lists.named("old").version
    assert game.lists.named("old+repeats") is None
    assert game.lists.with_version(other_version(version)) is None
