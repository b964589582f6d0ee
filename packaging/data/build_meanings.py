"""This builds resources/meanings/en.tsv from Debian's wordnet-base and wordnet-sense-index.

Each English secret gets the sense that WordNet's tagged texts use most, among those that are not a
name, slang or offensive. data/meanings.txt overrules that where it is not the everyday one,
for the word and for its forms in the same part of speech.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bullscows_qt.resources import resource

WORDNET = Path("/usr/share/wordnet")
CHOSEN = Path(__file__).with_name("meanings.txt")
LONGEST = 110
# A shortened meaning should not end on one of these.
DANGLING = r"(,| (a|an|the|and|or|of|in|on|to|by|for|from|into|that|is|e\.g\.))+$"
PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
ENDINGS = {
    "noun": (("ies", "y"), ("s", ""), ("es", ""), ("men", "man")),
    "verb": (
        ("ies", "y"),
        ("s", ""),
        ("es", ""),
        ("ed", "e"),
        ("ed", ""),
        ("ing", "e"),
        ("ing", ""),
    ),
    "adj": (("er", "e"), ("er", ""), ("est", "e"), ("est", "")),
    "adv": (),
}
UNWANTED_USAGE = {"obscenity", "ethnic_slur", "disparagement", "derogation", "slang", "trade_name"}
NOT_FOR_CHILDREN = re.compile(
    r"\b(sex\w*|homosexual\w*|penis|genital\w*|erotic\w*|prostitut\w*|offensive (term|name)\w*"
    r"|obscene|vulgar|derogatory|disparaging|slang|street names?|heroin|cocaine|marijuana"
    r"|narcotics?|intercourse|copulat\w*|retarded|negro\w*|subnormal|promiscuous|buttocks|testic\w*)\b",
    re.IGNORECASE,
)
# WordNet often puts the timber before the tree, the meat before the fish, the mugful before the mug
BY_PRODUCT = re.compile(r"[^;]*\b(wood|flesh|fur) of (an?|any|various) |the quantity .*(hold|in a)")
DOUBLES_ITS_END = re.compile(r"[^aeiou]*[aeiou][^aeiouswxy]")  # BARED is no form of BAR.


class Sense(NamedTuple):
    headword: str
    part: str
    uses: int
    rank: int
    gloss: str


def read_synsets(part: str) -> dict[str, tuple[list[str], list[str], str]]:
    """Return the spellings, the offsets of the usage labels and the definition, by offset."""
    synsets = {}
    for line in (WORDNET / f"data.{part}").read_text("latin-1").splitlines():
        if not line.startswith(" "):
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            spellings = [w.partition("(")[0] for w in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
            synsets[fields[0]] = spellings, re.findall(r";u (\d{8}) n", head), gloss
    return synsets


def read_senses() -> dict[str, list[Sense]]:
    synsets = {part: read_synsets(part) for part in ENDINGS}
    senses = defaultdict(list)
    for line in (WORDNET / "index.sense").read_text("latin-1").splitlines():
        key, offset, rank, uses = line.split()
        headword, _, rest = key.partition("%")
        spellings, labels, gloss = synsets[PARTS[rest[0]]][offset]
        usage = {name for label in labels for name in synsets["noun"][label][0]}
        definition = gloss.partition('"')[0].strip(" ;:")
        unwanted = usage & UNWANTED_USAGE or NOT_FOR_CHILDREN.search(definition)
        if headword in spellings and definition and not unwanted:  # A capital marks a name.
            senses[headword].append(
                Sense(headword, PARTS[rest[0]], int(uses), int(rank), definition)
            )
    return senses


def read_irregular() -> dict[tuple[str, str], list[str]]:
    rows = ((part, line.split()) for part in ENDINGS for line in (WORDNET / f"{part}.exc").open())
    return {(words[0], part): words[1:] for part, words in rows}


def headwords(word: str, irregular: dict[tuple[str, str], list[str]]) -> Iterator[tuple[str, str]]:
    """Return what the word may be a form of, with the part of speech."""
    for part, endings in ENDINGS.items():
        yield word, part
        yield from ((base, part) for base in irregular.get((word, part), ()))
        # WordNet lists BED as its own base, to say that it is no form of BE.
        for ending, stem in endings if (word, part) not in irregular else ():
            base = word.removesuffix(ending) + stem
            undoubled = ending != "s" and DOUBLES_ITS_END.fullmatch(base)
            if word.endswith(ending) and len(base) > 2 and not undoubled:
                yield base, part


def commonest(word: str, senses: list[Sense]) -> Sense:
    return min(
        senses,
        key=lambda s: (
            bool(BY_PRODUCT.match(s.gloss)),
            -s.uses,
            s.headword != word,
            s.rank,
            s.part != "noun",
        ),
    )


def choose(word: str, found: list[Sense], chosen: dict[str, str]) -> Sense | None:
    """Choose the sense to show. One from meanings.txt is cut to the clause that it names."""
    if not found or chosen.get(word) == "-":
        return None
    own = [sense for sense in found if sense.headword == word]
    usual = commonest(word, own if any(sense.uses > 1 for sense in own) else found)
    if word not in chosen:
        found = [sense for sense in found if sense.headword == usual.headword]
    words = chosen.get(word) or chosen.get(usual.headword, "-")
    if words != "-" and (wanted := [sense for sense in found if words in sense.gloss]):
        best = commonest(word, wanted)
        return best._replace(gloss=next(c for c in best.gloss.split(";") if words in c))
    if word in chosen:
        raise SystemExit(f"No sense of {word} has the words “{words}”.")
    return usual


def shortened(gloss: str) -> str:
    text = gloss.partition(";")[0].replace("`", "'").rstrip(" (,").strip()
    if len(text) > LONGEST:
        text = re.sub(r" ?\([^)]*\)", "", text).strip()
    if len(text) <= LONGEST:
        return text
    return re.sub(DANGLING, "", text[:LONGEST].rpartition(" ")[0]) + "…"


def main() -> None:
    senses, irregular = read_senses(), read_irregular()
    rows = (line.partition(" ") for line in CHOSEN.read_text("utf-8").splitlines())
    chosen = {word: part for word, _, part in rows if not word.startswith("#")}
    files = resource("words").glob("en-*/*secrets.txt")
    secrets = sorted({word for path in files for word in path.read_text("utf-8").lower().split()})
    lines = []
    for word in secrets:
        forms = set(headwords(word, irregular))
        found = [s for base, part in sorted(forms) for s in senses[base] if s.part == part]
        if best := choose(word, found, chosen):
            base = best.headword * (best.headword != word)
            lines.append(f"{word.upper()}\t{base.upper()}\t{shortened(best.gloss)}\n")
    resource("meanings", "en.tsv").write_text("".join(lines), "utf-8", newline="\n")
    print(f"{len(lines):,} of {len(secrets):,} secrets have a meaning")


if __name__ == "__main__":
    main()
