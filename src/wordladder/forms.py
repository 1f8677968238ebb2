"""How an English form is made from its base, and so which parts of speech it can be."""

_PARTS_BY_ENDING = {
    **dict.fromkeys(("ings", "ing", "ed"), ("verb",)),
    **dict.fromkeys(("est", "er"), ("adjective", "adverb")),
    "s": ("noun", "verb"),
}
_PARTS = ("noun", "verb", "adjective", "adverb")

# Irregular plurals end so, as `cacti`, `wolves` and `mice` do. The irregular forms of verbs never do.
_PLURAL_ENDINGS = ("a", "ae", "i", "im", "x", "es", "men", "ren", "xen", "ice", "eet", "eeth", "eese", "ople")


def regular_ending(form: str, base: str) -> str | None:
    """Return the ending that makes a form from its base, or None if it is irregular, as `fed` is."""
    stem = base[:-1] if base.endswith(("e", "y")) else base
    if not form.startswith(stem) or len(form) <= len(base):
        return None
    return next((ending for ending in _PARTS_BY_ENDING if form[len(stem) :].endswith(ending)), None)


def is_irregular_plural(form: str, base: str) -> bool:
    """Return whether a form is a plural that is not made with -s."""
    return not regular_ending(form, base) and form.endswith(_PLURAL_ENDINGS)


def can_be(form: str, base: str, part_of_speech: str | None) -> bool:
    """Return whether a form can have a sense of its base that is of this part of speech.

    A user's own meaning may name no part of speech, or one that is not known here. It suits every form.
    """
    if part_of_speech not in _PARTS:
        return True
    if ending := regular_ending(form, base):
        return part_of_speech in _PARTS_BY_ENDING[ending]
    return part_of_speech == ("noun" if is_irregular_plural(form, base) else "verb")
