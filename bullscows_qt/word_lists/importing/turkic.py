"""Whether a list pairs i with İ and ı with I, as Turkish and Azerbaijani do."""

from collections.abc import Iterable

# Of the words with any kind of i, Turkish marks about half; borrowed names, far fewer.
_SHARE = 0.15


def has_marks(text: str) -> bool:
    return "ı" in text or "İ" in text or "\u0307" in text


def is_turkic(batches: Iterable[list[str]]) -> bool:
    dotless = dotted = plain = 0
    for batch in batches:
        for word in batch:
            if "ı" in word:
                dotless += 1
            elif "İ" in word or "I\u0307" in word:
                dotted += 1
            elif "i" in word or "I" in word:
                plain += 1
    # One İzmir proves nothing, however short the list.
    if not dotless and dotted < 2:
        return False
    return dotless + dotted >= _SHARE * (dotless + dotted + plain)
