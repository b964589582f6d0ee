"""Each of the computer's levels is a rival with a name and a voice."""

from ..game.players import Level
from ..game.reactions import Moment
from ..rules import Score
from .language import tr
from .wording import score_text


def rival_name(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Pip"),
        Level.CAREFUL: tr("Mabel"),
        Level.FAIR: tr("Truffle"),
        Level.PERFECT: tr("Minerva"),
    }[level]


def strength_text(level: Level) -> str:
    return tr("Strength {rank} of {total}").format(
        rank=list(Level).index(level) + 1, total=len(Level)
    )


def remark(level: Level, moment: Moment, named: bool = False) -> str:
    """Quote the rival. The remark is `named` where the rival's face is not beside it."""
    voices = {Level.BEGINNER: _chick, Level.CAREFUL: _sheep, Level.FAIR: _pig, Level.PERFECT: _owl}
    text = tr("{name}: “{remark}”") if named else tr("“{remark}”")
    return text.format(name=rival_name(level), remark=voices[level]()[moment])


def last_score_text(level: Level, score: Score) -> str:
    text = tr("{name} just got {score}")
    return text.format(name=rival_name(level), score=score_text(score))


def _chick() -> dict[Moment, str]:
    return {
        Moment.START: tr("Cheep! I am new at this."),
        Moment.PERSON_IS_CLOSE: tr("Wow! How did you do that?"),
        Moment.PERSON_NEEDS_ONE: tr("Eep! You only need one more!"),
        Moment.RIVAL_NEEDS_ONE: tr("Cheep cheep! Just one more!"),
        Moment.PERSON_MISSED: tr("That happens to me all the time."),
        Moment.RIVAL_IS_CLOSE: tr("Ooh! Did I do that?"),
        Moment.RIVAL_MISSED: tr("Oops. Not even a crumb."),
        Moment.PERSON_WON: tr("You did it! Teach me?"),
        Moment.DRAWN: tr("A tie! Shall we go again?"),
        Moment.RIVAL_WON: tr("I won? What a lucky day!"),
    }


def _sheep() -> dict[Moment, str]:
    return {
        Moment.START: tr("One step at a time, dear."),
        Moment.PERSON_IS_CLOSE: tr("Oh, that is neat work."),
        Moment.PERSON_NEEDS_ONE: tr("Goodness, you are nearly there."),
        Moment.RIVAL_NEEDS_ONE: tr("Just one stitch to go."),
        Moment.PERSON_MISSED: tr("Never mind, dear. Keep going."),
        Moment.RIVAL_IS_CLOSE: tr("Slow and steady does it."),
        Moment.RIVAL_MISSED: tr("Baa. I dropped a stitch."),
        Moment.PERSON_WON: tr("Beautifully done, dear."),
        Moment.DRAWN: tr("Even! How cosy."),
        Moment.RIVAL_WON: tr("Mine this time. You did well."),
    }


def _pig() -> dict[Moment, str]:
    return {
        Moment.START: tr("I will sniff out your code!"),
        Moment.PERSON_IS_CLOSE: tr("You have a good nose!"),
        Moment.PERSON_NEEDS_ONE: tr("One more? Oh, my trotters!"),
        Moment.RIVAL_NEEDS_ONE: tr("I can almost taste it!"),
        Moment.PERSON_MISSED: tr("Chin up, and keep digging!"),
        Moment.RIVAL_IS_CLOSE: tr("Oink! I smell something."),
        Moment.RIVAL_MISSED: tr("Nothing but mud here."),
        Moment.PERSON_WON: tr("You won, fair and square!"),
        Moment.DRAWN: tr("Snout and snout!"),
        Moment.RIVAL_WON: tr("What a tasty game. Another?"),
    }


def _owl() -> dict[Moment, str]:
    return {
        Moment.START: tr("Good evening. Shall we begin?"),
        Moment.PERSON_IS_CLOSE: tr("Hoo! I had better hurry."),
        Moment.PERSON_NEEDS_ONE: tr("One away. Most impressive."),
        Moment.RIVAL_NEEDS_ONE: tr("Only one place eludes me."),
        Moment.PERSON_MISSED: tr("Patience. The night is young."),
        Moment.RIVAL_IS_CLOSE: tr("The mist is lifting."),
        Moment.RIVAL_MISSED: tr("Hm. How very curious."),
        Moment.PERSON_WON: tr("Splendid. I bow to you."),
        Moment.DRAWN: tr("We are well matched."),
        Moment.RIVAL_WON: tr("Thank you for a fine game."),
    }
