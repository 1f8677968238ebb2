"""Solving a ladder: checking the two words, narrowing the graph by the filters, and choosing the best."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from wordladder.errors import About, InputError
from wordladder.lexicon import ALL_WORDS, EVERYDAY, LADDER_WORDS, OBSCURE, Lexicon, NeighborSource
from wordladder.messages import ADVICE, Listening, counted, lexicon_named, note, option, quoted, some_of
from wordladder.query import fitness
from wordladder.query.ladder.results import Ladders, words_to_choose_among
from wordladder.query.options import LadderOptions, LadderRules
from wordladder.query.words import any_word, listed_word, near_words, why_unlisted
from wordladder.reading.fields import words_of

Rungs = tuple[str, ...]  # a ladder's normalised words, with its ends

# Each is more than any ladder's sum of what comes before it: rarity, then unfit words, then offensive ones.
_UNFIT_COST, _OFFENSIVE_COST = 10**6, 10**12
# The options that can leave no ladder, each with the value that lifts it.
_UNFILTERED = {"max_rarity": None, "avoid": (), "clean": False, "block": ()}


def compare_ladders(lexicon: Lexicon, options: LadderOptions) -> tuple[str, Ladders, dict[str, int | None]]:
    """Solve a ladder for a player, who is given all the words if the everyday ones will not do."""
    steps = fewest_steps([lexicon, *lexicon.others], options)
    has_failed = lexicon.name not in steps or (steps[lexicon.name] is None and ALL_WORDS in steps)
    if lexicon.name == LADDER_WORDS and has_failed:
        lexicon = next((other for other in lexicon.others if other.name == ALL_WORDS), lexicon)
    return lexicon.name, solve_and_advise(lexicon, options), steps


def solve_and_advise(lexicon: Lexicon, options: LadderOptions) -> Ladders:
    """Solve a ladder, with notes on the filter that leaves none, and on a lexicon that does better."""
    start, end = options.start, options.end
    with About("avoid"):
        options = options.replace(avoid=words_of(options.avoid))  # an iterator can be read only once
    ladders = solve(lexicon, start, end, options)
    uses_lists = options.is_clean or (options.prefer_common and lexicon.rated)
    if uses_lists or not fitness.word_lists(lexicon).unfit.isdisjoint(words_to_choose_among(ladders)):
        fitness.note_english_lists(lexicon)
    _note_unlisted_to_avoid(lexicon, options)
    if not ladders:
        _note_filters_to_lift(lexicon, start, end, options)
    if options.compare or not ladders:
        _note_a_better_lexicon(lexicon, options, ladders)
    return ladders


def solve(lexicon: Lexicon, start: str, end: str, options: LadderRules, any_end: bool = False) -> Ladders:
    """Return the shortest ladders. With `any_end`, an unlisted end has none, instead of being an error."""
    fitness.check_max_rarity(lexicon, options.max_rarity)
    if not options.insert_delete:
        require_one_length(lexicon.normalizer.word(start), lexicon.normalizer.word(end), may_insert=True)
    listed = partial(listed_word, block=options.block)
    first = any_word(lexicon, start, "start") if options.any_start else listed(lexicon, start, "start")
    last = any_word(lexicon, end, "end") if any_end else listed(lexicon, end, "end")
    if not lexicon.has(last) or not (options.insert_delete or lexicon.may_connect(first, last)):
        return Ladders(lexicon, first, last, None, lexicon.rarity)

    unfit = fitness.unfit_without_note(lexicon, options.block)
    neighbors = lexicon.neighbor_source(options.insert_delete)
    if not lexicon.has(first):
        neighbors = _with_unlisted(lexicon, neighbors, first, options.insert_delete)
    if avoided := set(map(lexicon.normalizer.word, words_of(options.avoid))):
        neighbors = narrowed(neighbors, (first, last), lambda word: word not in avoided)
    if options.is_clean:
        neighbors = narrowed(neighbors, (first, last), lambda word: word not in unfit)
    most, cost = options.max_rarity or OBSCURE, word_cost(lexicon, unfit)
    if most == OBSCURE and not options.prefer_common:
        return Ladders(lexicon, first, last, neighbors, cost)

    def up_to(limit: int) -> Ladders:
        is_common = fitness.rarity_test(lexicon, limit, fitness.words_ruled_out(lexicon, limit))
        return Ladders(lexicon, first, last, narrowed(neighbors, (first, last), is_common), cost)

    if options.prefer_common:
        for limit in range(EVERYDAY, most):
            if ladders := up_to(limit):
                return ladders
    return up_to(most)


def may_be_ends(lexicon: Lexicon, start: str, end: str) -> bool:
    """Return whether two words are listed, of one length, and not known to have no ladder."""
    are_listed = lexicon.has(start) and lexicon.has(end)
    return are_listed and len(start) == len(end) and lexicon.may_connect(start, end)


def best_ladder_through(
    lexicon: Lexicon, start: str, end: str, allows: Callable[[str], bool], unfit: frozenset[str]
) -> Rungs:
    """Return the best ladder by way of the allowed words. It is empty if there is none."""
    if not may_be_ends(lexicon, start, end):
        return ()
    neighbors = narrowed(lexicon.neighbor_source(), (start, end), allows)
    return best_ladder_in(lexicon, start, end, neighbors, unfit)


def best_ladder_in(
    lexicon: Lexicon, start: str, end: str, neighbors: NeighborSource, unfit: frozenset[str]
) -> Rungs:
    """Return the best ladder in part of the graph. It is empty if there is none."""
    best = Ladders(lexicon, start, end, neighbors, word_cost(lexicon, unfit)).best
    return tuple(map(lexicon.normalizer.word, best.words)) if best else ()


def word_cost(lexicon: Lexicon, unfit: frozenset[str]) -> Callable[[str], int]:
    """Return a function that gives what a word adds to a ladder's cost.

    The best of the shortest ladders costs least: it has the fewest offensive words, then the fewest unfit
    ones, then the least summed rarity. Of those that tie, `Ladders` takes the first alphabetically.
    """
    rarity, offensive = fitness.polite_rarity(lexicon), fitness.word_lists(lexicon).offensive

    def cost(word: str) -> int:
        if word not in unfit:
            return rarity(word)
        return lexicon.rarity(word) + (_OFFENSIVE_COST if word in offensive else _UNFIT_COST)

    return cost


def narrowed(
    neighbors: NeighborSource, ends: tuple[str, str], allows: Callable[[str], bool]
) -> NeighborSource:
    """Return the graph with only the allowed words between the ends."""
    return lambda word: [other for other in neighbors(word) if allows(other) or other in ends]


def _with_unlisted(
    lexicon: Lexicon, neighbors: NeighborSource, unlisted: str, insert_delete: bool
) -> NeighborSource:
    """Return the graph with one more word in it."""
    near = near_words(lexicon, unlisted, insert_delete)

    def joined(word: str) -> Sequence[str]:
        if word == unlisted:
            return near
        return [*neighbors(word), unlisted] if word in near else neighbors(word)

    return joined


def _note_unlisted_to_avoid(lexicon: Lexicon, options: LadderRules) -> None:
    unlisted = [text for text in options.avoid if not lexicon.has(lexicon.normalizer.word(text))]
    if len(unlisted) == 1:
        why = why_unlisted(lexicon, unlisted[0], options.block, names_other=False)
        note(f"A word to avoid may be misspelt. {why}")
    elif unlisted:
        note(f"Words to avoid that are not in the {lexicon_named(lexicon.name)}: {some_of(unlisted, 10)}.")


def _note_filters_to_lift(lexicon: Lexicon, start: str, end: str, options: LadderRules) -> None:
    """Note each smallest set of the filters without which there is a ladder."""
    filters = [name for name in _UNFILTERED if getattr(options, name)]
    for count in range(1, len(filters) + 1):
        lengths = {}
        for names in combinations(filters, count):
            with Listening(None):  # its own notes are about a question that was not asked
                lifted = options.replace(**{name: _UNFILTERED[name] for name in names})
                if ladders := solve(lexicon, start, end, lifted):
                    lengths[names] = ladders.length
        for names, length in lengths.items():
            without = f"the filter{'s' * (count > 1)} {' and '.join(map(option, names))}"
            note(f"Without {without}, there is a ladder of {counted(length - 1, 'step')}.")
        if lengths:
            return


def _note_a_better_lexicon(lexicon: Lexicon, options: LadderOptions, found: Ladders) -> None:
    for name, steps in fewest_steps(lexicon.others, options).items():
        if steps is not None and (not found or steps < found.length - 1):
            better = f"{'does it in' if found else 'has a ladder of'} {counted(steps, 'step')}"
            note(f"Another {lexicon_named()} {better}: try {option('lexicon', name)}.")
            return


def fewest_steps(lexicons: Sequence[Lexicon], options: LadderOptions) -> dict[str, int | None]:
    """Return the fewest steps, or None for no ladder, in each of the lexicons that has both ends."""
    steps = {}
    for lexicon in lexicons:
        try:
            with Listening(None):  # Its notes are about a question that was not asked.
                ladders = solve(lexicon, options.start, options.end, options)
        except InputError:
            continue
        steps[lexicon.name] = ladders.length - 1 if ladders else None
    return steps


def require_one_length(start: str, end: str, may_insert: bool = False) -> None:
    """Refuse two ends that differ in length. With `may_insert`, name the option that would allow them."""
    if start and end and len(start) != len(end):
        advice = f" {ADVICE}{option('insert_delete')} allows adding or dropping a letter."
        raise InputError(
            f"The words differ in length: {quoted(start)} has {counted(len(start), 'letter')} and "
            f"{quoted(end)} has {len(end)}.{advice if may_insert else ''}",
            "end",
        )
