"""What people call the columns of a word list."""

import re
import unicodedata

# "Word", in many languages: a heading unless the order of the list says otherwise.
HEADINGS = re.compile(
    "words?|wordlist|headwords?|lemmas?|palabras?|palavras?|paraul(?:a|es)|parol[ae]|mots?|wort"
    "|wörter|woord(?:en)?|or[dð]|sanat?|sõnad?|s[lł]o[vw][oa]|szó|szavak|cuvânt|cuvinte|kelime"
    "|sözcük|слов[оа]|λέξη|λεξη|λέξεις"
)
# As likely to be a list's first word, so these need a second sign.
LABELS = re.compile(
    "names?|terms?|entry|items?|list[ae]?|text|token|value|title|header|column|vocab|answers?"
    "|english|spanish|español|french|german|deutsch|nombre|nom"
)
# The columns that stand beside the words.
OTHER_HEADINGS = re.compile(
    "count|freq|frequency|frecuencia|rank|length|id|index|pos|notes?|meaning|definition|translation"
)


def folded(cell: str) -> str:
    """A cell in the form that these patterns match."""
    return unicodedata.normalize("NFC", cell.strip().strip("\"'")).replace("İ", "i").lower()
