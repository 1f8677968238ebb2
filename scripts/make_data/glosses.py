"""Turning one of WordNet's glosses into a definition that is fit to show to a class."""

import re
from functools import cache

from files import DATA, read_words
from wordnet import Sense

OFFENSIVE_USAGES = {"disparagement", "ethnic_slur", "obscenity", "street_name"}
MANY_UNFIT_NAMES = 3

# A gloss is also dropped for any word on the unfit list, so these are only the signs that the list misses.
INSULTING = (
    "offensive|derogatory|disparaging|pejorative|obscene|vulgar|contemptuous|insulting|uncomplimentary"
)
UNFIT_PHRASES = [
    rf"\b({INSULTING})( \w+){{0,2}} (terms?|names?|words?|slang|epithets?|reference|usage)\b",
    rf"(\(|\(\w+ |considered |sometimes |often |now )({INSULTING})\b",
    r"\bslur\)|terms? of (disparagement|abuse|contempt)|disparagingly|derogatorily|street names?\b",
    r"mentally (irregular|deficient)|subnormal (intell|mental)|mental (retardation|age of)|feeble-?minded",
    r"effemina|unmanly|unsuitable feminine|boy considered childish|poor white|untidy woman|\(young\) woman",
    r"(?<!\ba)sexual|erotic|seductive|voluptuous|unchaste|licentious|salacious|extramarital",
    r"woman who cohabits|excretory product|bowel movement",
    r"\b(ugly|unpleasant|malicious|scolding|feeble|beautiful|attractive|pretty|pert)\b.{0,25} (woman|girl)\b",
    r"term for a (woman|girl)\b|\(especially a woman\) who|woman's virtue|elderly unmarried woman",
    r"\ba savage who|\ba heathen|uncivilized|preliterate|mixed racial|person of \w+ descent",
    r"of low birth|out of wedlock|illegitimate offspring",
    r"unusual or deformed|retardation sufficient|mentally slow|the handicapped|woman lunatic",
    r"recreational drugs|an? hallucinogenic drug|influence of narcotics|very drunk|drunken merrymaking",
    r"amorous advances|run naked|characterized by obscenity|tastelessly indecent",
]
UNFIT_WORDING = re.compile("|".join(UNFIT_PHRASES), re.IGNORECASE)

# Innocent turns of phrase that use an unfit or dated word.
REWORDINGS = [
    (r" (of|in) (either sex|both sexes)| regardless of sex or age", ""),
    (r"\b(hard|strong) horny\b", r"\1"),
    (r"\bhorny\b", "hornlike"),
    (r"(?<=red |ish |low |ite |ack |nge |ted |own )breast\b", "chest"),
    (r"-breasted\b", "-fronted"),
    (r"\bretards\b", "slows"),
    (r"\bgay\b", "cheerful"),
    (r"\boriental\b", "Asian"),
    (r"\bEskimos?\b", "Inuit"),
    (r"\bprimitive (?=people|tribe)", ""),
]


@cache
def offensive_words() -> set[str]:
    return read_words(DATA / "offensive.txt")


@cache
def unfit_words() -> set[str]:
    return offensive_words() | read_words(DATA / "unfit.txt")


def without_examples(gloss: str) -> str:
    text = re.sub(r'\s*\([^()]*"[^()]*\)', "", gloss)
    text = re.sub(r'([;:,]|\bas in\b)[^;:,"]*".*|".*', "", text)
    text = re.sub(r"[;:,]\s*(e\.g\.)?[\s;:,]*$", "", text)
    return " ".join(text.replace("`", "'").split())


def fit_definition(word: str, sense: Sense) -> str | None:
    """Return a sense's definition, or None if it is offensive, dated or adult, or has an unfit word."""
    text = without_examples(sense.synset.gloss)
    if sense.usages & OFFENSIVE_USAGES or UNFIT_WORDING.search(text):
        return None
    # A sense with several unfit names is unfit under an innocent one too: `seat`, `tail`, `can`.
    if len(unfit_words().intersection(sense.synset.words) - {word}) >= MANY_UNFIT_NAMES:
        return None
    for phrase, rewording in REWORDINGS:
        text = re.sub(phrase, rewording, text)
    return text if text and unfit_words().isdisjoint(re.findall("[a-z]+", text.lower())) else None
