"""Lists as people publish them: many words to a line, bullets, glossaries, tables, JSON, code."""

import itertools
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.features.word_lists.importing import Choices, Skip, read_words, word_of
from bullscows_qt.features.word_lists.importing.rows import PIECE
from bullscows_qt.rules import Refusal
from bullscows_qt.text.refusals import explain

WORDS = ["plum", "fig", "melon", "pear", "grape", "lime"]
KEPT = tuple(sorted(word.upper() for word in WORDS))
MANY = ["".join(each) for each in itertools.permutations("bcdfghijk", 4)]


def read(text, **choices):
    return read_words(text.encode(), choices=Choices(**choices))


def rows(form):
    return "".join(form.format(word, n) + "\n" for n, word in enumerate(WORDS, 1))


def filled(form):
    return form.replace("@", "{}").replace("<", "{{").replace(">", "}}").format(*WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *(gap.join(WORDS) for gap in (",", ", ", ";", "\t", " | ", " ", "  ", "、", " / ")),
        filled("@, @,\n@, @,\n@, @\n"),
        filled("@,@,@,@\n@,@\n"),
        filled("@ @ @\n@ @ @\n"),
        filled("@ @\n@ @\n@ @\n"),
        filled("@ @ @\n@ @\n@\n"),
        filled("@\n@\n@\n@, @, @\n"),
        filled("'@', '@', '@',\n'@', '@', '@'"),
        filled("My fruit\n@, @, @, @, @, @."),
        filled("Fruits:\n@ @ @ @ @ @"),
        filled("My words\n\n@ @ @ @ @ @"),
        filled("1. @, 2. @, 3. @, 4. @, 5. @, 6. @"),
        *map(rows, ["- {}", "* **{}**", "•{}", "  - [x] {}", "{1}. {0}", "{1}) {0}", "({1}) {0}"]),
        *map(rows, ["{1} {0}", "  {1} {0} 12", "{1}\t{0}", "{1},{0}", "{1};{1};{0}", "en,{}"]),
        *map(rows, ["☐ {}", "{1}.25 {0}", "🍐 {}", "the {}", "- la {} - the fruit", "{}."]),
        *map(rows, ["{1},5;{0}", "{} /x/ sweet", "{} [x:y] sweet", "{} n. a sweet thing"]),
        *map(rows, ["{} (of, to)\tsweet", "Basic\t<b>{}</b>\tsweet"]),
        *map(rows, ["a.\t{}", "B)\t{}", "③{}", "{} 西红柿", "{}西红柿", "{}：水果", "{} 토마토"]),
        "Spelling,Set on\n" + rows("{},{}/01/2027"),
        rows("{},{}").replace(",1", ",NaN"),
        rows("{},{}") + "Total,21\n,\n",
        rows("{},{}") + "\u200eTotal,21\n\x1a",
        "word;share\r\n" + rows("{};0,{}").replace("\n", "\r\n") + "Summe;2,1\r\n",
        "word\tmeaning\tmarks\n" + rows("{}\tfruit\t{}") + "TOTAL:\t\t21",
        "Spelling,Mark\n" + rows("{},{}/10"),
        filled("@,one\n@,two\n@,many\n@,some\n@,few\n@,none"),
        filled("@,one\n@,two\n@,three\n@,four\n@,five\n@,100"),
        "#separator:tab\n#notetype column:1\n" + rows("Basic\t{}\tsweet, ripe"),
        "Week 12 spelling\n" + rows("{1}. {0}"),
        filled("@, @, @, @, @ and @."),
        filled("Week 1: @, @, @\nWeek 2: @, @, @"),
        filled("@,ciruela\n@,higo,breva\n@,melón\n@,pera\n@,uva\n@,lima"),
        filled("@\t@\t@\t@\t@\n@"),
        filled("# Fruit\n\n| Week | Words |\n|---|---|\n| 1 | @, @ |\n| 2 | @, @ |\n\nMore:\n")
        + '```js\nconst more = ["grape", "lime"];\n```',
        "Fruits\n" + rows("- {}"),
        "n,thing\n" + rows("{1},{0}"),
        rows("{1},{0}").replace("2,", "#N/A,"),
        "kind,word\n" + rows("fruit,{}"),
        "| n | thing |\n|---|---|\n" + rows("| {1} | {0} |"),
        *map(rows, ["{} - sweet", "{}: a fruit, ripe", "{} = x", "{} — sweet", "{} (noun)"]),
        *map(rows, ["{1}. {0} - sweet", "- **{}**: sweet", "{} noun", "{},noun,sweet"]),
        json.dumps(WORDS),
        json.dumps(WORDS, indent=1),
        json.dumps({"soft": WORDS[:3], "hard": WORDS[3:]}, indent=1),
        json.dumps({"title": "fruit", "words": WORDS, "tags": ["ripe"]}),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps(dict.fromkeys(WORDS, "sweet")),
        json.dumps({word: {"kind": "noun"} for word in WORDS}),
        json.dumps(dict(enumerate(WORDS))),
        json.dumps([[word, 3] for word in WORDS]),
        json.dumps([{"hint": "sweet", "word": word} for word in WORDS]),
        json.dumps({"data": [{"kind": "noun", "en": word} for word in WORDS]}),
        rows('{{"word": "{}", "rank": {}}}'),
        filled("# It's ripe\nFRUIT = ('@', '@', '@',\n  '@', '@', # 'date'\n '@')"),
        filled(
            'import x from "path";\n/* "date" */ const a: string[] = ["@","@","@","@","@","@"];'
        ),
        filled('var fruit = []string<"@", "@", "@", "@", "@", "@">'),
        "export default [\n" + rows("  {{ word: '{}', hint: 'ripe' }},") + "]",
    ],
    ids=lambda text: ascii(text[:28]),
)
def test_every_arrangement_gives_the_same_words(text):
    assert read(text).words == KEPT


@pytest.mark.parametrize("write", [", ".join, " ".join, json.dumps])
def test_no_word_of_a_very_long_line_is_lost(write):
    imported = read(write(MANY * 3))
    assert (len(imported.words), imported.skipped) == (len(MANY), {Skip.DUPLICATE: 2 * len(MANY)})


def test_a_piece_of_json_can_end_anywhere():
    for shift in range(40):
        text = "[".ljust(PIECE - shift) + r'{"word": "caf\u00e9"}, /* x */ {"word" : "fig"}]'
        assert read('[{"word": "plum"},' + text).words == ("CAFÉ", "FIG", "PLUM")


def test_a_long_or_broken_string_does_not_take_its_neighbours():
    text = json.dumps(["plum", 'a "b" ' * PIECE, "two\nlines", "\ud800", "fig"]) + '["pea'
    imported = read(text)
    assert (imported.words, sum(imported.skipped.values())) == (("FIG", "PLUM"), 4)


def test_the_odd_line_does_not_change_a_plain_list():
    imported = read(rows("{}").replace("fig", "- fig 12") + "ice cream\nNote: ripe\nWeek 2\n")
    assert (imported.words, imported.skipped) == (KEPT, {Skip.NOT_LETTERS: 3})


TABLE = "word,Spanish,French\npear,pera,poire\nfig,higo,figue\nlime,lima\n"


@pytest.mark.parametrize(
    ("column", "words", "others"),
    [
        (None, "FIG LIME PEAR", 5),
        ("2", "HIGO LIMA PERA", 5),
        ("french", "FIGUE POIRE", 6),
        ("all", "FIG FIGUE HIGO LIMA LIME PEAR PERA POIRE", None),
    ],
)
def test_any_column_can_be_chosen_and_the_rest_are_counted(column, words, others):
    imported = read(TABLE, column=column)
    assert (" ".join(imported.words), imported.skipped.get(Skip.OTHER_COLUMN)) == (words, others)
    assert [each.heading for each in imported.columns] == ["word", "Spanish", "French"]


def test_a_field_or_a_meaning_is_a_column():
    assert read('[{"a": "pear", "b": "pera"}, {"a": "fig", "b": "higo"}]', column="b").words == (
        read("pear - pera\nfig - higo", column="2").words
    )


def test_the_player_has_the_last_word_on_a_heading():
    assert read("fruit\nplum\nfig", header=True).words == ("FIG", "PLUM")
    assert read("word\nplum\nfig", header=False).words == ("FIG", "PLUM", "WORD")
    assert read("fruit,fruta\npear,pera\n", column="fruta").words == ("PERA",)


@pytest.mark.parametrize(
    ("text", "choices", "cause"),
    [
        ("나무\n하늘\n", {}, "Korean and Chinese"),
        ("पानी\nकिताब\n", {}, "marks that are not part of a letter"),
        ("it's\nx-ray\n", {}, "“it's” are not just letters"),
        ("# fruit\n", {}, "only titles and comments"),
        ("rank,word,meaning\n", {}, "only titles and comments"),
        ("at\nunpronounceable\n", {}, "no word of 3 to 12"),
        (TABLE, {"column": "9"}, "no column “9”. The columns are: 1 word, 2 Spanish, 3 French"),
        (rows("{},{}"), {"column": "2"}, "Column 2 has no word"),
    ],
)
def test_a_refusal_gives_the_true_cause(text, choices, cause):
    with pytest.raises(Refusal) as caught:
        read(text, **choices)
    assert cause in explain(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("all,todo\nnone,ninguno", "ALL NONE"),
        ("pear,pera,poire\nfig,higo,figue", "FIG PEAR"),
        ("pear,plum,lime\ndate,kiwi,sloe", "DATE KIWI LIME PEAR PLUM SLOE"),
        ("apple,fig,lime\nmelon,pear,plum", "APPLE FIG LIME MELON PEAR PLUM"),
        ("pear,pera\nstar fruit,carambola\nsloe gin,pacharán\nfig,higo", "FIG PEAR"),
        (
            "We ate figs, then we slept.\nIt was hot, so hot, all day.",
            "ALL ATE DAY FIGS HOT SLEPT THEN WAS",
        ),
    ],
)
def test_a_table_is_told_from_running_text(text, words):
    assert " ".join(read(text).words) == words


@pytest.mark.parametrize("entry", ["céder (à)", "céder （à）", "céder（à）"])
def test_a_note_can_stand_in_the_brackets_of_a_chinese_keyboard(entry):
    assert read(f"{entry}\naider\nfinir").words == ("AIDER", "CÉDER", "FINIR")


def test_every_entry_is_reported_in_order_with_its_fate():
    found = read("# nouns\nword;meaning\nla pera (f);pear\nté;tea\nPERA;2\nhigo;fig\n").found
    assert list(found) == [
        ("# nouns", None, Skip.HEADER),
        ("word;meaning", None, Skip.HEADER),
        ("la", None, Skip.NOTE),
        ("pera", "PERA", None),
        ("(f)", None, Skip.NOTE),
        ("pear", None, Skip.OTHER_COLUMN),
        ("té", None, Skip.WRONG_LENGTH),
        ("tea", None, Skip.OTHER_COLUMN),
        ("PERA", None, Skip.DUPLICATE),
        ("higo", "HIGO", None),
        ("fig", None, Skip.OTHER_COLUMN),
    ]
    assert list(found.places(None)) == [3, 9]


def test_any_entry_of_a_long_list_can_be_looked_up():
    found = read("\n".join(MANY)).found
    assert [found[n].text for n in range(len(found))] == MANY


BITS = [*WORDS, "word", "the", "and", "12", "1. ", "- ", "# ", " - ", *'\n\n\n  ,;\t|:()"[]']


@given(st.lists(st.sampled_from(BITS), max_size=30), st.sampled_from([None, "all"]))
def test_no_word_of_a_file_goes_unreported(bits, column):
    text = "".join(f"{bit} " if bit.isalpha() else bit for bit in bits)
    with suppress(Refusal):
        reported = " ".join(entry.text for entry in read(text, column=column).found)
        assert all(word in reported for word in WORDS if word in text)


def test_an_edited_word_is_spelled_like_the_rest_of_its_list():
    spelling = read("kız\ndağ\n", accents=False).spelling
    assert word_of(" şehir ", spelling).word == "SEHİR"
    assert word_of("it's", spelling).skip is Skip.NOT_LETTERS


@pytest.mark.parametrize("last", ["total,7", "total,20", "total"])
def test_a_last_word_that_sums_nothing_is_kept(last):
    assert read(rows("{},{}") + last).words == (*KEPT, "TOTAL")
