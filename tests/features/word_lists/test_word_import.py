"""However a list was saved, it gives the same words. For a long run: --hypothesis-profile long."""

import gzip
import itertools
import os
import random
import string
import tracemalloc
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.features.word_lists.importing import Choices, Skip, read_words
from bullscows_qt.features.word_lists.importing.rows import PIECE
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.text.refusals import explain
from bullscows_qt.word_lists.letters import MOST_LETTERS

WORDS = ["heat", "café", "coin", "año", "über", "fuß", "teal"]
KEPT = ("AÑO", "CAFÉ", "COIN", "FUẞ", "HEAT", "TEAL", "ÜBER")
RUSSIAN = "дом кот вода рука стол"
TURKISH = "kız bir ışık dil altın şehir dağ"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def run(content, name="list.txt", **options):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_words(folder / name, **options)

    return run


def rows(form="{}", words=WORDS, end="\n"):
    words = words.split() if isinstance(words, str) else words
    return "".join(form.format(word, n) + end for n, word in enumerate(words, 1))


def refusal(work, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        work(*arguments, **options)
    return caught.value


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        *itertools.product(["", "\ufeff"], ["utf-8", "utf-16-le", "utf-16-be"]),
        ("\ufeff", "utf-32-le"),
        ("", "cp1252"),
    ],
)
def test_encodings_and_line_ends(read, mark, codec, end):
    imported = read((mark + rows(end=end)).encode(codec))
    assert (imported.words, imported.skipped) == (KEPT, {})


@pytest.mark.parametrize(
    "text",
    [
        rows().strip(),
        rows().title(),
        rows(words=KEPT),
        unicodedata.normalize("NFD", rows()),
        rows(" \xa0\u200b{}\u200e \t"),
        rows("\t{}"),
        "\n" * 20_000 + rows() + "\x1a",
        rows("{},{}"),
        rows("{};{},5"),
        rows("{}\t{}"),
        rows("{} | noun"),
        rows("{} {}"),
        rows("{},"),
        rows(",,{},{}"),
        rows("'{}'"),
        rows('"{}","a ""note"", or; two"'),
        rows('{},"a note\nover\nlines",{}'),
        rows("{},{}") + ",\n,\n",
        rows("{},a note").replace("café,a", 'café,"a'),
        rows().replace("heat", "heat,a hot thing"),
        rows("{}/SM"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_layouts(read, text):
    imported = read(text)
    assert imported.words == KEPT
    assert imported.skipped.keys() <= {Skip.OTHER_COLUMN, Skip.NOT_LETTERS}


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("word", "{}"),
        ("Words", "{}"),
        ("PALABRA", "{}"),
        ("Wörter", "{}"),
        ("Name", "{}"),
        ("My own list", "{}"),
        ("My own list\n\nword", "{}"),
        ("Plants:", "{}"),
        ("Plants\n", "{}"),
        ("plants\n------", "{}"),
        ("Plants, by Ann", "{}"),
        ("# plants", "{}"),
        ("7", "{}/S"),
        ("word,kind", "{},noun"),
        ("name,meaning", "{},a thing"),
        ("thing,uses", "{},{}"),
        ('"thing";"uses"', '"{}";"{}"'),
        ("Plants,\n,\nthing,uses", "{},{}"),
        ("Words\nword\tcount", "{}\t{}"),
        ("Plants", "{},{}"),
        ("sep=;\nword;count", "{};{}"),
        ("sep=:", "{}:{}"),
        ("word count", "{} {}"),
        ("```csv\nword,kind", "{},noun"),
        ("Plants,Totals\nword,count", "{},{}"),
        ("rank,word", "{1},{0}"),
        (",word", "{1},{0}"),
        ("note,count,word", '"a, b",{1},{0}'),
    ],
)
def test_titles_and_headers_are_not_words(read, top, form):
    imported = read(f"{top}\n{rows(form)}")
    count = sum(bool(line.strip(",")) for line in top.split("\n"))
    assert (imported.words, imported.skipped[Skip.HEADER]) == (KEPT, count)
    assert imported.skipped.keys() <= {Skip.HEADER, Skip.OTHER_COLUMN}


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Paris\n" + rows(), "PARIS"),
        ("name\n" + rows(), "NAME"),
        ("plant\n\n" + rows(), "PLANT"),
        ("Paris\n\n" + rows(end="\n\n"), "PARIS"),
        ("plant\n" + rows("{},{}"), "PLANT"),
        ("plant,\n" + rows("{},{}"), "PLANT"),
        ("plant,n/a\n" + rows("{},{}"), "PLANT"),
        ("plant,noun\n" + rows("{},verb"), "PLANT"),
        ("word,9\n" + rows("{},{}"), "WORD"),
        ("word\nword\n" + rows(), "WORD"),
        ("word\nwork\nworm\n", "WORD"),
        ("word\n", "WORD"),
        ("plant,#DIV/0!\n" + rows("{},{}"), "PLANT"),
        ("thing,uses\nplant,about 5\n" + rows("{},{}"), "PLANT"),
        ("termo,word\ncalor,heat\n", "CALOR"),
        ("plant\nword\n" + rows(), "WORD"),
        ("8\nword\n" + rows("{}/S"), "WORD"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_first_word_is_kept(read, text, word):
    assert word in read(text).words


def test_the_report(read):
    imported = read(rows(words=["Word", "heat", "", "it's", "ice cream", "z" * 40, "noon", "HEAT"]))
    assert imported.words == ("HEAT", "NOON")
    assert imported.skipped == dict.fromkeys(list(Skip)[:4], 1) | {Skip.NOT_LETTERS: 2}
    assert list(imported.examples.values()) == ["Word", "it's", "z" * 30, "HEAT"]


def test_an_empty_first_cell_does_not_promote_the_second(read):
    imported = read(rows("{}\tnoun") + "\tverb\n")
    assert (imported.words, imported.skipped) == (KEPT, {Skip.OTHER_COLUMN: 8})


def test_hunspell(read):
    text = "5\n\tMade by Ann\n# nouns\nheat/SM\ncoin po:noun\nteal/M\tst:teal\nfuß/1,2\nkm\\/h\n"
    imported = read(text, "en.dic")
    assert imported.words == ("COIN", "FUẞ", "HEAT", "TEAL")
    assert imported.skipped == {Skip.HEADER: 3, Skip.NOT_LETTERS: 1}


@pytest.mark.parametrize(("name", "codec"), [("KOI8-R", "koi8-r"), ("microsoft-cp1251", "cp1251")])
def test_an_aff_file_names_the_encoding(tmp_path, name, codec):
    (tmp_path / "ru.aff").write_text(f"# SET UTF-8\nSET {name}\n")
    (tmp_path / "ru.dic").write_bytes(("5\n" + rows("{}/A", RUSSIAN)).encode(codec))
    assert set(read_words(tmp_path / "ru.dic").words) == set(RUSSIAN.upper().split())


@pytest.mark.parametrize(
    "text", [TURKISH, "KIZ BİR IŞIK DİL ALTIN ŞEHİR DAĞ", "Kız Bir Işık Dil Altın Şehir Dağ"]
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_turkish_in_any_case(read, text, form):
    imported = read(unicodedata.normalize(form, rows(words=text)))
    assert imported.words == ("ALTIN", "BİR", "DAĞ", "DİL", "IŞIK", "KIZ", "ŞEHİR")


def test_a_little_turkish_leaves_a_list_english(read):
    assert read("coin\nİpek\n").words == ("COIN", "İPEK")
    assert read("coin,altın\ngirl,kız\n").words == ("COIN", "GIRL")


def test_ligatures_are_their_letters(read):
    assert read("ﬁsh\n").words == ("FISH",)


@pytest.mark.parametrize(
    "words",
    [
        "élan crème fête garçon œuf",
        "það þú góður ýta",
        "blå søt vært",
        "maçã\xa0 não você",
        "CAFÉ\xa0 “CAFÉ” FUß",
        "café naïve señor über façade smörgås it’s",
    ],
)
def test_western_bytes_are_windows_1252(read, words):
    text = rows(words=words.split(" "))
    assert read(text.encode("cp1252")) == read(text)


@pytest.mark.parametrize(
    ("words", "codec"),
    [
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        ("νερό φως σπίτι", "cp1253"),
        ("ręka mały żona sok", "cp1250"),
        ("řeka čas město dům", "cp1250"),
        ("kůl růže dům věž sůl vůle jaro", "cp1250"),
        (TURKISH, "cp1254"),
    ],
)
def test_other_code_pages_are_recognised(read, words, codec):
    text = rows(words=words)
    assert read(text.encode(codec)) == read(text)


@pytest.mark.parametrize(
    ("words", "codec"),
    [(RUSSIAN, "cp866"), ("mąka śnieg", "iso8859-2"), ("café año über", "mac-roman")],
)
def test_an_older_code_page_can_be_named(read, words, codec):
    text = rows(words=words)
    assert read(text.encode(codec), encoding=codec) == read(text)


@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late_in_a_long_list(read, codec):
    assert read(("heat\n" * 50_000 + rows()).encode(codec)).words == KEPT


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_in_another_script(read, codec):
    text = rows(words=RUSSIAN)
    assert read(text.encode(codec)) == read(text)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", Reason.FILE_EMPTY),
        (b"\xef\xbb\xbf \r\n\r\n", Reason.FILE_EMPTY),
        (gzip.compress(rows().encode(), mtime=0), Reason.FILE_BINARY),
        (b"%PDF-1.7\nheat\n", Reason.FILE_BINARY),
        (bytes(4000), Reason.FILE_BINARY),
        (b"heat\n" * PIECE + b"\0", Reason.FILE_BINARY),
        (rows().encode("utf-16")[:-1], Reason.WRONG_ENCODING),
        (b"{\\rtf1\\ansi\nheat\n}", Reason.FILE_BINARY),
        (b"no\n12\n", Reason.NO_WORDS),
        ("\n".join(f"一二{chr(0x5000 + n)}" for n in range(MOST_LETTERS)), Reason.NOT_ALPHABETIC),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_refused_contents(read, content, reason):
    assert refusal(read, content).reason is reason


@pytest.mark.parametrize("name", ["klingon", "", "zlib", "rot13", "idna", "a\0", "utf-8", "ascii"])
def test_an_encoding_that_is_unknown_or_does_not_fit(read, name):
    refused = refusal(read, rows().encode("cp1252"), encoding=name)
    assert (refused.reason, refused.details) == (Reason.WRONG_ENCODING, {"name": name})


def test_a_named_encoding_does_not_make_a_binary_file_text(read):
    content = gzip.compress(rows().encode(), mtime=0)
    assert refusal(read, content, encoding="latin-1").reason is Reason.FILE_BINARY


@pytest.mark.parametrize("start", [b"", random.Random(1).randbytes(20_000)], ids=["zeros", "noise"])
def test_a_large_binary_file_is_refused_without_being_read_whole(tmp_path, start):
    with (tmp_path / "big").open("wb") as file:
        file.write(start)
        file.truncate(49_000_000)
    tracemalloc.start()
    try:
        assert refusal(read_words, tmp_path / "big").reason is Reason.FILE_BINARY
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("codec", ["utf-16", "utf-16-le", "utf-16-be"])
def test_the_look_at_a_files_start_can_end_inside_a_character(read, codec):
    for shift in range(4):
        text = rows(words=["heat"] * 300).ljust(PIECE // 2 - shift) + "\N{COW}\ncoin\n"
        assert read(text.encode(codec)).words == ("COIN", "HEAT")


def test_what_is_not_a_file(tmp_path):
    for path in (tmp_path, tmp_path / "missing", type(tmp_path)(os.devnull)):
        assert refusal(read_words, path).reason is Reason.FILE_UNREADABLE


def test_a_file_over_the_limit(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(50_000_001)
    assert explain(refusal(read_words, tmp_path / "big")) == "The file is larger than 50 MB."


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_a_piece_can_end_anywhere(read, codec):
    tail = unicodedata.normalize("NFD", "año\r\ncafé\r\n")
    for shift in range(16):
        padding = rows(words=["heat"] * 300).ljust(PIECE - shift)
        assert read((padding + tail).encode(codec)).words == ("AÑO", "CAFÉ", "HEAT")


def test_an_endless_line_counts_once(read):
    imported = read("heat\n" + "x" * 5 * PIECE + "\ncoin\n")
    assert (imported.words, imported.skipped) == (("COIN", "HEAT"), {Skip.WRONG_LENGTH: 1})


def test_a_long_list_is_sorted_and_reports_progress(read):
    words = ["AB" + "".join(end) for end in itertools.permutations(string.ascii_uppercase[2:], 3)]
    words += ["ABC"]
    shares = []
    imported = read(rows(words=words[::-1]), progress=shares.append)
    assert imported.words == tuple(sorted(words))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert max(b - a for a, b in itertools.pairwise(shares)) < 0.2


def test_progress_cancels_with_its_own_exception(read):
    def cancel(done):
        if done > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read(rows() * 1000, progress=cancel)


PARTS = ["word", "heat", "sep=", "7", "i\u0307", "\ufeff", *"\n\n\r\t ,;|\"'/#ıİßΐé\u0301"]
PARTS += ["- ", "1. ", '["', '{"', '":', "/*", "ם", *"[]{}():=\\"]
TEXTS = st.lists(st.sampled_from(PARTS) | st.characters(codec="utf-8"), max_size=40).map("".join)
CODECS = st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252", "cp1251", "shift_jis", "utf-7"])


@given(
    st.binary() | st.builds(str.encode, TEXTS, CODECS, st.just("ignore")),
    st.sampled_from(["any.txt", "any.dic"]),
    st.none() | CODECS,
    st.builds(
        Choices, st.sampled_from([None, "all", "1", "2", "word"]), *[st.none() | st.booleans()] * 2
    ),
)
def test_any_bytes_give_words_or_a_refusal(read, content, name, encoding, choices):
    try:
        imported = read(content, name, encoding=encoding, choices=choices)
    except Refusal as refused:
        assert explain(refused).isprintable()
        return
    assert list(imported.words) == sorted(set(imported.words))
    for word in imported.words:
        assert word.isalpha()
        assert 3 <= len(word) <= 12
        assert unicodedata.is_normalized("NFC", word)
    assert imported.skipped.keys() == imported.examples.keys()


@given(
    st.lists(
        # No heading can be spelled with these letters.
        st.lists(st.sampled_from("bcefghijñé"), min_size=3, max_size=6, unique=True).map("".join),
        min_size=1,
    ),
    st.sampled_from(["", "word\n", "A list of words\n\n"]),
    st.sampled_from(
        ["{}", " {} ", "{},{}", '"{}";x', "{}\t{}", "{} {}", "{}|", "- {}", "{1}. {0}"]
    ),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_every_way_of_saving_gives_the_same_list(read, words, top, form, end, case, codec, normal):
    text = unicodedata.normalize(normal, top + rows(form, map(case, words), end))
    assert read(text.encode(codec)).words == tuple(sorted({word.upper() for word in words}))
