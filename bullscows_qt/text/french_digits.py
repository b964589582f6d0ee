"""A French keyboard types its digits only with Shift, which people often forget."""

from ..rules import Rules

_UNSHIFTED = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))


def unshift(text: str) -> str:
    """Turn text that is made only of the digit row's other characters into the digits."""
    if all(character in _UNSHIFTED for character in text):
        return "".join(_UNSHIFTED[character] for character in text)
    return text


def as_meant(rules: Rules, text: str) -> str:
    """Read pasted text, where the keys behind it are not known."""
    return text if rules.words else unshift(text)
