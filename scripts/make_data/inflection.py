"""The regular endings of English."""

import re


def with_s(word: str) -> set[str]:
    """Return the ways to spell a plural, or a verb's third person."""
    if re.search("([^aeiou]|qu)y$", word):
        return {word[:-1] + "ies"}
    if re.search("(s|x|z|sh)$", word):
        return {word + "es"}
    if re.search("(o|ch)$", word):
        return {word + "s", word + "es"}
    return {word + "s"}


def with_ending(word: str, ending: str) -> set[str]:
    """Return the ways to spell `word` with -ed, -ing, -er or -est."""
    if ending == "ing" and word.endswith("ie"):
        return {word[:-2] + "ying"}
    if ending == "ing" and re.search("[eoy]e$", word):
        return {word + ending}
    if word.endswith("e"):
        return {word[:-1] + ending}
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return {word[:-1] + "i" + ending}
    if re.search("([^aeiou]|qu|^)[aeiou][^aeiouwxy]$", word):
        doubled = word + word[-1].replace("c", "k") + ending
        is_one_syllable = len(re.findall("[aeiouy]+", word)) == 1
        return {doubled} if is_one_syllable else {doubled, word + ending}
    return {word + ending}


def regular_forms(word: str, part_of_speech: str) -> set[str]:
    """Return the forms that the rules allow, whether or not anyone uses them."""
    if part_of_speech == "noun":
        return with_s(word) | {re.sub("man$", "men", word)} - {word}
    if part_of_speech == "verb":
        return with_s(word) | with_ending(word, "ed") | with_ending(word, "ing")
    if part_of_speech == "adjective":
        return with_ending(word, "er") | with_ending(word, "est")
    return set()
