from collections.abc import Sequence

class Trie:
    def __init__(self, packed: str, alphabet: str, /) -> None:
        """`packed` is as `packed_prefixes` gives it. `alphabet` is up to 32 letters, in order."""

    def score(
        self,
        lines: Sequence[object],
        codes: bytes,
        points: Sequence[int],
        rows: int,
        columns: int,
        qu: bool,
        /,
    ) -> list[int]:
        """The scores of the first line or more, with -1 for a line that is declined.

        `codes` gives each code point its place in the alphabet, 32 for a hole, or more for neither.
        `rows` is 0 if no size was given.
        """
