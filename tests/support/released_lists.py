"""Word lists in the rows that release 1.0.0 stored: a plain list, and a twin with the repeats."""

from bullscows_qt.word_lists.lists import WordList


def add_released_list(connection, name, words):
    words = sorted(words.upper().split())
    plain = [word for word in words if len(set(word)) == len(word)]
    for row, kept in [(name, plain)] + [(name + "+repeats", words)] * (plain != words):
        text = "\n".join(kept) + "\n"
        values = row, WordList.of(row, text).version, len(kept), '{"4": 3}', text
        connection.execute("INSERT INTO word_lists VALUES (?, ?, 1, ?, ?, ?, '', '')", values)
