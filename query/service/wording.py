"""A message in parts, so that the app can spell its options by their labels, and make buttons of them."""

from wordladder.messages import Message

Part = str | dict[str, str | None]  # text, or an option with the value that is suggested for it

_ONE_WORD = ("start", "end", "word")  # In any other, a suggested word would replace all that was typed.


def in_parts(message: Message, about: str | None = None) -> list[Part]:
    """Split a message into text and options. A suggested word is a value for the option it is `about`."""
    parts: list[Part] = []
    follows_a_button = False
    for part in message.parts:
        if isinstance(part, str):
            if not follows_a_button:  # Buttons need no commas between them.
                parts.append(part)
            continue
        name, value = part
        follows_a_button = not name and about in _ONE_WORD
        parts.append(
            {"option": name.lower() or about, "value": value} if name or follows_a_button else value or ""
        )
    return parts


def facts_of(message: Message) -> dict[str, object]:
    """Return what the app needs to word a note from its own catalogue."""
    return {**message.facts, "word": message.word}
