"""Questions about the word graph."""

from __future__ import annotations

from collections.abc import Iterator

from wordladder.arguments import checked, require_range
from wordladder.query.api.base import LADDER_WORDS, IndexBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.graph import Stats, WordInfo


class GraphMethods(IndexBase):
    @checked
    def word(self, word: str, *, lexicon: str | None = None, timeout: float | None = None) -> WordInfo:
        """A listed word's place in the graph: its neighbors, its component, and the farthest words."""
        from wordladder.query.graph import describe_word

        with self._question(timeout) as question:
            return question.answer(describe_word(self._lexicon(lexicon, LADDER_WORDS), word))

    @checked
    def stats(
        self,
        *,
        letters: int | None = None,
        diameter: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Stats:
        """The figures of the graph, or of one length of word. `diameter` adds the longest shortest ladder."""
        from wordladder.query.graph import graph_stats

        require_range("letters", letters, 1)
        with self._question(timeout) as question:
            return question.answer(graph_stats(self._lexicon(lexicon, LADDER_WORDS), letters, diameter))

    @checked
    def export(
        self,
        *,
        format: str = "csv",
        letters: int | None = None,
        around: str | None = None,
        radius: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[str]:
        """The graph as the lines of a csv, graphml or dot file, without their line ends."""
        from wordladder.query.graph import export_lines

        require_range("letters", letters, 1)
        with self._question(timeout) as question:
            lines = export_lines(self._lexicon(lexicon, LADDER_WORDS), format, letters, around, radius)
        return question.answers(lines)
