"""A week's spellings have many lengths, and some repeat a letter."""

from bullscows_qt.features.word_lists.new_list import prepare_list
from bullscows_qt.progress import unwatched
from bullscows_qt.storage.word_lists import add_list

FEW = ["CAT", "SAID", "HOUSE", "WATER", "SCHOOL", "NEIGHBOURING"]
WEEK = [
    *FEW,
    *["ONE", "WERE", "ONCE", "WHERE", "FRIEND", "PEOPLE", "LITTLE", "BECAUSE", "THOUGHT"],
    *["CHILDREN", "TOGETHER", "BEAUTIFUL", "DIFFERENT", "EVERYTHING"],
]


def keep_list(store, words=FEW, name="week", guesses="any"):
    with store.exclusive() as connection:
        add_list(connection, name, prepare_list(words, guesses, unwatched))
