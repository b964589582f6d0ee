"""These texts name the journey's chapters, and teach its lessons."""

from bullscows_qt.text.language import tr

from .lessons import TUTORIAL_LENGTH, Lesson


def step_number(lesson: Lesson) -> str:
    return tr("Step {number}").format(number=lesson.number)


def step_heading(lesson: Lesson) -> str:
    """Head a step while it is played. A step of the tutorial also says how long that is."""
    if lesson.number > TUTORIAL_LENGTH:
        return step_number(lesson)
    return tr("Tutorial, {number} of {total}").format(number=lesson.number, total=TUTORIAL_LENGTH)


def chapter_words(chapter: str) -> tuple[str, str]:
    """Return its place on the farm, and what it teaches."""
    return {
        "paddock": (tr("The paddock"), tr("What a score means")),
        "garden": (tr("The garden"), tr("The code grows")),
        "barn": (tr("The barn"), tr("In or out?")),
        "orchard": (tr("The orchard"), tr("Finding places")),
        "mill": (tr("The mill"), tr("Putting rows together")),
        "pond": (tr("The pond"), tr("Repeats", "chapter")),
        "farmhouse": (tr("The farmhouse"), tr("Words")),
        "hilltop": (tr("The hilltop"), tr("Thinking ahead")),
        "showground": (tr("The showground"), tr("Rivals")),
    }[chapter]


def finished_text(chapter: str) -> str:
    return tr("{chapter}: finished!").format(chapter=chapter_words(chapter)[0])


def lesson_words(lesson: Lesson) -> tuple[str, str]:
    """Return its title and its one idea."""
    return {
        "bulls": (
            tr("Meet the bull"),
            tr("Look at each peg of the guess. If the peg above it is the same, it earns a bull."),
        ),
        "cows": (
            tr("Meet the cow"),
            tr("A peg that is in the code, but in another place, earns a cow."),
        ),
        "first-code": (
            tr("Your first code"),
            tr(
                "Now the code is hidden, and one guess has been made for you. Use its score to "
                "find the code."
            ),
        ),
        "both-animals": (
            tr("Bulls and cows together"),
            tr("Count the bulls first, and then the cows. No peg earns both."),
        ),
        "could-it-be": (
            tr("Could it be the code?"),
            tr(
                "Pretend that one of the three is the code. Would the row get the same score? If "
                "not, that is not the code."
            ),
        ),
        "three-pegs": (
            tr("Three pegs"),
            tr(
                "Pick three pegs, then look at the rows above. If they all say “Fits”, your guess"
                " could be the code."
            ),
        ),
        "build-a-guess": (
            tr("Build a guess"),
            tr(
                "Six colours now. The coach helps you to build a guess that fits: first the "
                "colours, then their places."
            ),
        ),
        "look-and-reason": (
            tr("Look and reason"),
            tr("Eight colours now. Press Coach to see where to look, and again to hear why."),
        ),
        "use-the-pencil": (
            tr("Use the pencil"),
            tr(
                "Digits now! Take the pencil, and cross out the digits of row 1. Press Pencil "
                "again to put it down."
            ),
        ),
        "a-fourth-place": (
            tr("A fourth place"),
            tr(
                "The code has four digits now. Row 1 has three of them, so keep three and try a "
                "new one."
            ),
        ),
        "the-full-game": (
            tr("The full game"),
            tr(
                "All ten digits! Begin with any four. Then look, reason and build, one guess at a"
                " time."
            ),
        ),
        "nothing": (
            tr("Nothing is good news"),
            tr("A row with no bulls and no cows has nothing right, so all of it is out."),
        ),
        "all-found": (
            tr("All found"),
            tr(
                "If every peg of a row earns an animal, you have found all the colours. The "
                "others are out."
            ),
        ),
        "what-is-left": (
            tr("What is left"),
            tr(
                "A digit that is out cannot score. If only just enough digits are left for the "
                "score, they are in."
            ),
        ),
        "used-up": (
            tr("The score is used up"),
            tr(
                "If the digits that you have found earn a row's whole score, the rest of that row"
                " is out."
            ),
        ),
        "check-every-row": (
            tr("Check every row"),
            tr("The code must fit every score, not only the last one."),
        ),
        "three-digits": (
            tr("Three digits"),
            tr(
                "Now try without the coach. First find which digits are in, and then where they "
                "go. The pencil keeps track."
            ),
        ),
        "no-bulls": (
            tr("No bulls"),
            tr("If a row has no bulls, none of its pegs is in the right place."),
        ),
        "last-place": (
            tr("The last place left"),
            tr(
                "A colour that is in the code must go somewhere. If only one place is left for "
                "it, it goes there."
            ),
        ),
        "last-symbol": (
            tr("The last one left"),
            tr(
                "Every place holds something. If only one colour is left for a place, it goes "
                "there."
            ),
        ),
        "no-place": (
            tr("No place left"),
            tr("A colour that has been tried in every place, and never earned a bull, is out."),
        ),
        "no-cows": (
            tr("No cows"),
            tr(
                "If a row has no cows, each of its digits is either a bull or out. None of them "
                "belongs in another place."
            ),
        ),
        "easy-puzzle": (
            tr("Work it out"),
            tr("Only one code fits these scores. Start with the row that tells you most."),
        ),
        "count-up": (
            tr("Count them up"),
            tr(
                "Add the animals of two rows. If they hold the whole code between them, every "
                "other digit is out."
            ),
        ),
        "count-short": (
            tr("Some are missing"),
            tr(
                "If two rows hold too few, the rest of the code is among the digits that you have"
                " not tried."
            ),
        ),
        "change-one": (
            tr("One digit apart"),
            tr("Two rows differ by one digit. The one with the extra animal has the right digit."),
        ),
        "change-a-place": (
            tr("Watch the bulls"),
            tr("Two rows differ in one place. The one with the extra bull has that place right."),
        ),
        "medium-puzzle": (
            tr("Two rows at once"),
            tr("One row at a time is not enough here. Add two rows up, or compare them."),
        ),
        "four-digits": (
            tr("The classic game"),
            tr("Four digits make 5,040 codes, but good play needs only five or six guesses."),
        ),
        "repeats-in-a-guess": (
            tr("Twins in the guess"),
            tr(
                "Each peg of the code pays only once. Two pegs of one colour cannot share it, and "
                "a bull comes first."
            ),
        ),
        "repeats-in-the-code": (
            tr("Twins in the code"),
            tr(
                "The code may repeat a colour too. One peg of the guess still earns only one "
                "animal."
            ),
        ),
        "count-repeats": (
            tr("Count the repeats"),
            tr(
                "Cover up one colour of the row. If the other pegs are too few for the score, "
                "that colour is in."
            ),
        ),
        "check-repeats": (
            tr("Check with care"),
            tr("Pair each peg with one peg at most, bulls first. Then check every row."),
        ),
        "repeats-puzzle": (
            tr("A code with twins"),
            tr("If too few colours are left to fill the code, one of them must repeat."),
        ),
        "four-pegs": (
            tr("Four pegs, six colours"),
            tr(
                "A good first guess has one pair and two other colours. Then use what each score "
                "tells you."
            ),
        ),
        "score-a-word": (
            tr("Words score the same way"),
            tr(
                "Letters earn bulls and cows just as digits do. No word in this game repeats a "
                "letter."
            ),
        ),
        "letters-left": (
            tr("Cross out letters"),
            tr(
                "A word that scores nothing rules out four letters. See what that leaves in the "
                "other word."
            ),
        ),
        "change-a-letter": (
            tr("One letter apart"),
            tr(
                "The word with the extra animal has the right letter. In a game, changing more "
                "letters usually tells you more."
            ),
        ),
        "check-a-word": (
            tr("Does the word fit?"),
            tr("A word may spring to mind and still be wrong. Check it against every row."),
        ),
        "real-words": (
            tr("It must be a word"),
            tr(
                "The scores give you three letters. Which other letter makes a real word that fits?"
            ),
        ),
        "four-letters": (
            tr("Crack a word"),
            tr("Begin with common letters. Later, play words that could be the code."),
        ),
        "one-of-these": (
            tr("Think in groups"),
            tr(
                "Add up the first two rows. How many of the two other digits are in? Then see "
                "what that leaves for the third row."
            ),
        ),
        "what-if": (
            tr("Let's pretend"),
            tr(
                "When you are stuck, pretend that a digit is in the code. If a row then breaks, "
                "the digit is out."
            ),
        ),
        "what-if-not": (
            tr("Pretend it is out"),
            tr("Pretend that a digit is out. If a row then breaks, the digit is in."),
        ),
        "ask-something-new": (
            tr("Ask something new"),
            tr("A guess is a question. A digit that you know is out asks nothing."),
        ),
        "many-scores": (
            tr("Keep it open"),
            tr(
                "The best guess is one whose score you cannot predict. Many possible scores mean "
                "few codes left."
            ),
        ),
        "give-it-a-chance": (
            tr("Give it a chance"),
            tr("When few codes are left, a guess that fits every score might win at once."),
        ),
        "a-pure-test": (
            tr("A guess that cannot win"),
            tr(
                "If the codes left are very alike, do not try them one by one. Test several of "
                "the doubtful digits in one guess."
            ),
        ),
        "hard-puzzle": (
            tr("All you know"),
            tr(
                "Use every trick. When nothing more follows, pretend, and see whether a row breaks."
            ),
        ),
        "your-own-guess": (
            tr("Choose for yourself"),
            tr(
                "Only a few codes still fit. Find a guess that tells them apart and, if it can, "
                "might win."
            ),
        ),
        "beat-beginner": (
            tr("Your first rival"),
            tr(
                "Each side hides a code, and the first to crack the other's wins. This rival "
                "overlooks clues."
            ),
        ),
        "beat-careful": (
            tr("A careful rival"),
            tr(
                "This rival only plays codes that fit. To win, do the same and ask better "
                "questions."
            ),
        ),
        "beat-fair": (
            tr("A strong rival"),
            tr(
                "This rival always plays the fitting code that tells the most. Make every guess "
                "count."
            ),
        ),
        "beat-perfect": (
            tr("The champion"),
            tr(
                "Nobody beats this rival every time. Play well, and keep trying until the luck is "
                "with you."
            ),
        ),
    }[lesson.id]
