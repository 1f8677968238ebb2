"""Errors and notes, with their options spelt as this front names them."""

import re

from wordladder.messages import Message, as_flag
from wordladder.query.options import BLANK, LIMIT, OPTIONS, SHOW

Part = str | dict[str, str | None]  # text, or an option with the value that is suggested for it

_PARAMETERS = {option.name for options in OPTIONS.values() for option in options if option.in_http}
_PARAMETERS |= {BLANK.name, LIMIT.name, SHOW.name, "view"}
_GAP = "\ufdd3"  # like the marks of a Message, it is no character of any text
_ONE_WORD = ("start", "end", "word")  # in any other, a near word would replace all that was typed
_NEAR_WORDS = re.compile(r'(?<=Near words: )[^".]+(?=\.$)')


def in_text(message: Message) -> str:
    """Spell a message's options as parameters."""
    return message.spelt(_as_parameter)


def in_parts(message: Message, about: str | None = None) -> list[Part]:
    """Split a message into text and options, which the page spells by its own labels.

    The near words of a misspelling become values for the option that it is `about`.
    """
    mentions: list[Part] = []

    def take_out(name: str, value: str | None) -> str:
        mentions.append({"option": name.lower(), "value": value})
        return _GAP

    *texts, last = Message(message.marked.replace(_GAP, "")).spelt(take_out).split(_GAP)
    parts = [part for pair in zip(texts, mentions, strict=True) for part in pair]
    if about in _ONE_WORD and (near := _NEAR_WORDS.search(last)):
        words: list[Part] = [{"option": about, "value": word} for word in near[0].split(", ")]
        return [*parts, last[: near.start()], *words]
    return [*parts, last]


def _as_parameter(name: str, value: str | None) -> str:
    """Spell one option. Any that is no parameter is a flag of wl-build."""
    if name.lower() not in _PARAMETERS:
        return as_flag(name, value)
    return f"`{name.lower()}`" if value is None else f"`{name.lower()}={value}`"
