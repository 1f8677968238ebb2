"""A request for ladder puzzles, and how it is checked against a lexicon."""

from collections import Counter
from collections.abc import Collection
from itertools import product

from wordladder.arguments import needs, one_at_most, require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.errors import About, ImpossibleError, InputError, OptionError
from wordladder.lexicon import ALL_WORDS, FAMILIAR, LADDER_WORDS, OBSCURE
from wordladder.messages import ADVICE, counted, lexicon_named, note, option, quoted, some_of
from wordladder.normalize import letters_apart
from wordladder.query import fitness
from wordladder.query.ladder.doublets import doublets
from wordladder.query.ladder.search import shortest_length
from wordladder.query.ladder.solve import Rungs, best_ladder_through, may_be_ends, require_one_length
from wordladder.query.options import MakeLadderOptions
from wordladder.query.words import listed_word
from wordladder.ranges import Choices, Numbers, read_difficulty, read_numbers
from wordladder.shipped import DOUBLETS, read_words, theme_names

_USUAL_LETTERS, _USUAL_STEPS = "3-8", "3-8"
_CLASSIC_LETTERS, _CLASSIC_STEPS = "4", "4-5"  # for someone who asks for nothing in particular
_GRADED_LETTERS = "4-5"  # ladders of these lengths come in every difficulty
_MOST_NAMED = 20


class Criteria:
    """What a puzzle must be to meet a request, in one lexicon. Making it refuses a wrong request."""

    def __init__(self, lexicon: StoredLexicon, request: MakeLadderOptions) -> None:
        self.lexicon, self.unique = lexicon, request.unique
        # These puzzles will be solved or checked in the other default lexicon too, if there is one.
        defaults = (LADDER_WORDS, ALL_WORDS) if lexicon.name in (LADDER_WORDS, ALL_WORDS) else ()
        self.other_defaults = [other for other in lexicon.others if other.name in defaults]
        self.ends = ends = Ends(lexicon, request)
        is_free = not ends.fixed and ends.pool is None
        if is_free and request.letters is request.steps is request.difficulty is None:
            request = request.replace(letters=_CLASSIC_LETTERS, steps=_CLASSIC_STEPS)
        # Successive puzzles take successive items of `difficulty`, `steps` and `letters`, going round.
        self.difficulty = read_difficulty(request.difficulty)
        self.steps = _steps_of(lexicon, ends, request.steps)
        usual = _USUAL_LETTERS if request.difficulty is None else _GRADED_LETTERS
        letters = _letters_of(ends, usual if is_free and request.letters is None else request.letters)
        self.unfit = fitness.unfit_words(lexicon, request.block)
        ends.drop_unusable(set().union(*letters), self.unfit, fitness.blocked_forms(lexicon, request.block))
        self.letters = letters or [ends.letter_counts()]
        self.n = request.puzzle_count(letters=self.letters, steps=self.steps, difficulty=self.difficulty)
        self.max_rarity = (request.max_rarity or FAMILIAR) if lexicon.rated else OBSCURE
        if not lexicon.rated and request.max_rarity != OBSCURE:
            fitness.note_unrated(lexicon)
        self.skip: list[list[str]] = []  # the normalised words of each ladder: its two ends, or all of them
        if request.skip:
            from wordladder.reading.puzzles import ladders_to_skip  # which takes as long as making a puzzle

            self.skip = [list(map(lexicon.normalizer.word, words)) for words in ladders_to_skip(request.skip)]
        self.left_out = self.unfit | fitness.word_lists(lexicon).poor

    def solution(self, start: str, end: str) -> Rungs:
        """Return the solver's best ladder of words that a puzzle may use. It is empty if there is none."""

        allows = fitness.rarity_test(self.lexicon, self.max_rarity, self.left_out)
        return best_ladder_through(self.lexicon, start, end, allows, self.unfit)


class Ends:
    """The words allowed at a puzzle's ends: a fixed `start` or `end`, and a `pool` for the rest.

    The pool is a theme or the user's list. Each of the three may be None.
    """

    def __init__(self, lexicon: StoredLexicon, request: MakeLadderOptions) -> None:
        start, end, theme, listed = request.start, request.end, request.theme, request.ends
        one_at_most(theme=theme, ends=listed)
        if listed is None and (request.column or request.split):
            raise needs("column" if request.column else "split", "ends")
        if start is not None and end is not None:
            one_at_most(end=end, theme=theme, ends=listed)
        self._lexicon, self.theme = lexicon, None if theme is None else _theme_meant(theme)
        self.start = None if start is None else listed_word(lexicon, start, "start", request.block)
        self.end = None if end is None else listed_word(lexicon, end, "end", request.block)
        self.fixed = [word for word in (self.start, self.end) if word is not None]
        self.pool: list[str] | None = None
        self._pairs: set[tuple[str, str]] | None = None
        if self.theme is not None:
            if not lexicon.is_english:
                raise OptionError(
                    f"The themes are English, and the {lexicon_named(lexicon.name)} is not. "
                    f"{ADVICE}Give your own words with {option('ends')}.",
                    "theme",
                )
            words, pairs = read_theme(self.theme)
            self.pool = list(filter(lexicon.has, words))
            self._pairs = None if pairs is None else set(pairs)
        elif listed is not None:
            from wordladder.query.class_list import read_class_list

            with About("ends"):
                spellings = read_class_list(lexicon, listed, request).spellings
            self.pool = list(dict.fromkeys(map(lexicon.normalizer.word, spellings)))
            if not self.pool:
                raise InputError(f"{option('ends')} holds no word.", "ends")

    def letter_counts(self) -> tuple[int, ...]:
        """Return the lengths that these ends allow, or none if they do not settle that."""
        if self.fixed:
            return (len(self.fixed[0]),)
        counts = Counter(map(len, self.pool or ()))
        return tuple(sorted(letters for letters, words in counts.items() if words > 1))

    def drop_unusable(self, letters: Collection[int], unfit: frozenset[str], blocked: frozenset[str]) -> None:
        """Drop the pool's unusable words, naming the user's in a note.

        An unfit word that the user chose is kept, with a note. A word of their list that they blocked is not.
        """
        if self.pool is not None:
            self.pool = self._usable(self.pool, letters, blocked if self.theme is None else unfit)
        chosen = [*self.fixed, *(self.pool or ())]
        fitness.note_kept_unfit(self._lexicon, map(self._lexicon.spelling, chosen), unfit)

    def _usable(self, words: list[str], letters: Collection[int], blocked: frozenset[str]) -> list[str]:
        words = self._kept(words, set(filter(self._lexicon.has, words)), "that the lexicon lacks")
        words = self._kept(words, set(words) - blocked, "that are blocked")
        if letters:
            words = self._kept(words, {word for word in words if len(word) in letters}, "of another length")
        if self.theme is None:
            words = self._kept(words, self._joined(words), "that no ladder joins to another")
        return words

    def note_unused(self, used: Collection[str]) -> None:
        """Name the words of the user's list that no puzzle used."""
        self._kept(self.pool or [], {*used, *self.fixed}, "that end no such puzzle")

    def go_together(self, first: str, second: str, twins_too: bool) -> bool:
        """Return whether two words suit the theme, which may have its own pairs.

        Without `twins_too`, words as alike as `mouse` and `moose` do not.
        """
        if self.theme is None:
            return True
        if self._pairs is not None and self._pairs.isdisjoint([(first, second), (second, first)]):
            return False
        return twins_too or 2 * letters_apart(first, second) > len(first)

    def in_order(self, first: str, second: str) -> tuple[str, str]:
        """Return the start and the end, given the word that was searched from and the one that was found."""
        return (second, first) if first == self.end else (first, second)

    def _joined(self, words: list[str]) -> set[str]:
        """Return the words that a ladder might join to another end."""
        if self.fixed:
            return {word for word in words if may_be_ends(self._lexicon, word, *self.fixed)}
        with_a_step = list(filter(self._lexicon.neighbor_source(), words))
        of_length = Counter(map(len, with_a_step))
        return {word for word in with_a_step if of_length[len(word)] > 1}

    def _kept(self, words: list[str], usable: set[str], fault: str) -> list[str]:
        """Return the usable words, and note the `fault` of the rest if they are the user's."""
        dropped = [self._lexicon.spelling(word) for word in words if word not in usable]
        if dropped and self.theme is None:
            note(f"Words of {option('ends')} {fault} are not used: {some_of(dropped, _MOST_NAMED)}.")
        return [word for word in words if word in usable]


def read_theme(name: str) -> tuple[list[str], list[tuple[str, str]] | None]:
    """Return a theme's words, and their pairs if it has a pair a line. Otherwise any two go together."""
    if name == DOUBLETS:
        lines = list(map(list, doublets()))
    else:
        lines = [line.split() for line in read_words("themes", f"{name}.txt")]
    words = list(dict.fromkeys(word for line in lines for word in line))
    if all(len(line) == 2 for line in lines):
        return words, [(first, second) for first, second in lines]
    return words, None


def _theme_meant(text: str) -> str:
    """Return the name of the theme that was typed: `The body`, `sports` and `colours` will all do."""
    typed = "-".join(text.lower().split()).removeprefix("the-").replace("colour", "color")
    names = {name.removesuffix("s"): name for name in theme_names()}
    name = names.get(typed.removesuffix("s"), text)
    require_choice("theme", name, theme_names())
    return name


def _letters_of(ends: Ends, letters: Numbers | None) -> list[Choices]:
    """Return the letters asked for, or an empty list if the ends are to settle them."""
    wanted = [] if letters is None else read_numbers("letters", letters)
    for word, choices in product(ends.fixed, wanted):
        if len(word) not in choices:
            fault = f"{quoted(word)} has {counted(len(word), 'letter')}."
            raise InputError(f"{fault} Leave out {option('letters')}.", "letters")
    return wanted


def _steps_of(lexicon: StoredLexicon, ends: Ends, steps: Numbers | None) -> list[Choices]:
    """Return the steps asked for. Two fixed ends allow only their par."""
    wanted = read_numbers("steps", _USUAL_STEPS if steps is None else steps)
    if ends.start is None or ends.end is None:
        return wanted
    both = f"{quoted(lexicon.spelling(ends.start))} and {quoted(lexicon.spelling(ends.end))}"
    require_one_length(ends.start, ends.end)
    if ends.start == ends.end:
        raise InputError("A puzzle needs two different words.", "end")
    if not (length := shortest_length(ends.start, ends.end, lexicon.neighbor_source())):
        raise ImpossibleError(f"No ladder joins {both} in the {lexicon_named(lexicon.name)}.")
    par = length - 1
    if steps is not None and not any(par in choices for choices in wanted):
        raise ImpossibleError(f"The par of {both} is {par}: try {option('steps', par)}.")
    return [(par,)] if steps is None else [(par,) if par in choices else choices for choices in wanted]
