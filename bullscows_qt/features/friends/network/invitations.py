"""This module makes an invitation's code, and finds one in whatever was typed or pasted."""

import random
import re
import unicodedata

from bullscows_qt.reasons import Malformed, Reason

EXAMPLE = "7-purple-sausage"
_LONGEST_TEXT = 10_000

# The library's own words are hard for a child to spell, and some are grim. Two of these are as
# hard to guess as two of its. Another release must know them, so none is ever moved or taken away.
_WORDS = """
acorn apple apron arrow bacon badger bagel balloon bamboo banana banjo basket beaver bedroom berry
bicycle biscuit blanket blossom bonnet bottle branch brave breakfast brick bridge bright broom
bubble bucket bunny butter button cabbage cabin cactus camel camera candle candy canoe carpet carrot
castle cheese cherry chicken circle circus clever clock cloud clover coconut coffee comet cookie
copper corner cotton crayon cricket crown crystal cupcake curtain daisy dancer desert diamond dinner
doctor dolphin donkey dragon dream drummer eagle elbow engine falcon farmer feather fiddle finger
flower fluffy forest fossil friend frost funny galaxy garden garlic gentle giant ginger giraffe
glove golden goose grape gravy green guitar hammer hamster happy harvest helmet hippo honey igloo
insect island jacket jelly jigsaw jolly juice jungle kettle kitchen kitten koala ladder lantern
lemon letter little lizard lobster lucky magic magnet mango maple marble market meadow melon mirror
mitten monkey morning mountain mouse muffin music mustard napkin needle noodle number ocean octopus
olive onion orange otter oyster paddle pancake panda paper parrot pasta peach peanut pebble pencil
penguin pepper piano pickle picnic pigeon pillow pilot pirate pizza planet pocket pony popcorn
potato pudding puddle pumpkin puppy purple puzzle queen quick rabbit radio rainbow ribbon river
robin robot rocket saddle sailor salad sandal sandwich sausage school scooter shadow sheep shell
silver sister sleepy slipper snail snowman spider spoon spring squirrel sticky sugar summer sunny
sunset supper table teacher teapot tennis thunder ticket tiger toast tomato tower tractor train
trumpet tulip tunnel turkey turnip turtle umbrella unicorn valley velvet village violin waffle wagon
walnut walrus water window winter wizard yellow zebra
"""
WORDS = _WORDS.split()


def _digits(place: int) -> str:
    """The last digit checks the other three, as on a bar code."""
    first, second, third = map(int, number := str(100 + place))
    return f"{number}{(3 * first + second + 3 * third) % 10}"


_DIGITS = {word: _digits(place) for place, word in enumerate(WORDS)}
_BY_DIGITS = {digits: word for word, digits in _DIGITS.items()}


def new_invitation(number: str) -> str:
    """The words are the password. The relay's own number stays claimed, so digits are added."""
    chance = random.SystemRandom()
    own_number = f"{number[:3]}{chance.randrange(1000):03}"
    return "-".join([own_number, *chance.choices(WORDS, k=2)])


def in_digits(code: str) -> str:
    """Return the same invitation in a form that can be read aloud in any language.

    >>> in_digits("7482-acorn-apple"), find_invitation("7482 1003 1016")
    ('7482-1003-1016', '7482-acorn-apple')
    """
    return "-".join(_DIGITS.get(part, part) for part in code.split("-"))


def find_invitation(text: str) -> str:
    """A wrong code would use the invitation up, so a misspelt word is refused before it is sent."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).lower()
    spaced = re.sub(r"[^a-z0-9]+", " ", plain)
    squeezed, word = re.sub(r"(?<!\d) | (?!\d)", "", spaced), "|".join(WORDS)
    # The last, since in a pasted message a name comes before it.
    if found := re.findall(rf"(?<!\d)(\d{{1,6}})({word})({word})", squeezed):
        return "-".join(found[-1])
    if found := re.findall(r"(?<!\d)(\d{4,6}) ?(\d{4}) ?(\d{4})(?!\d)", spaced):
        number, *groups = found[-1]
        if wrong_groups := [each for each in groups if each not in _BY_DIGITS]:
            raise Malformed(Reason.MISTYPED_DIGITS, text=wrong_groups[0])
        return "-".join([number, *(_BY_DIGITS[each] for each in groups)])
    if typed := re.findall(r"\d ?([a-z]+) ([a-z]+)", spaced):
        wrong = next(each for each in typed[-1] if each not in WORDS or each == typed[-1][1])
        raise Malformed(Reason.MISSPELT_INVITATION, text=wrong)
    raise Malformed(Reason.BAD_INVITATION, example=EXAMPLE)
