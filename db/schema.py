"""The tables of the index. The comments are stored with them, and `wl-query sql --schema` shows them.

Tables and columns are public: add to them, but a change needs a new FORMAT_VERSION and a migration.
"""

from operator import attrgetter
from typing import Any

from sqlalchemy import Column, Connection, Index, Integer, MetaData, Table, Text
from sqlalchemy.dialects.sqlite.base import SQLiteDDLCompiler
from sqlalchemy.schema import CreateTable

from wordladder.db.format import SHORT
from wordladder.lexicon import FAMILIAR

metadata = MetaData()


def _table(name: str, comment: str, *columns: Column[Any]) -> Table:
    return Table(name, metadata, *columns, comment=comment, sqlite_with_rowid=False)


def _key(name: str, comment: str) -> Column[str]:
    return Column(name, Text, primary_key=True, comment=comment)


def _text(name: str, comment: str, nullable: bool = False) -> Column[str]:
    return Column(name, Text, nullable=nullable, comment=comment)


def _number(name: str, comment: str) -> Column[int]:
    return Column(name, Integer, nullable=False, comment=comment)


def _position(comment: str) -> Column[int]:
    return Column("position", Integer, primary_key=True, comment=comment)


def _lexicon() -> Column[str]:
    return _key("lexicon", "the name of the lexicon")


lexicons = _table(
    "lexicons",
    "a row for each named set of words",
    _key("name", "what a question chooses it by"),
    _number("position", "the order in which they were given, from 1"),
    _number("word_count", "its rows in words"),
    _number("edge_count", "its pairs of neighbors: half its rows in edges"),
    _number("component_count", "its components, lone words included"),
    _text("rating", "where rarity came from: shipped, frequencies or none"),
    _text("locale", "the language whose rules were used, if one was named", nullable=True),
    _number("fold_accents", "1 if words are matched without their accents, else 0"),
    _text("options", "the options that the lists were read with, as a JSON object"),
    _number("is_english", "1 if it names no other locale and is mostly in the shipped dictionary, else 0"),
    _number("meaning_count", "its rows in meanings"),
    _number("respelled_count", "its words whose spelling is not the word itself"),
)
sources = _table(
    "sources",
    "the files that each lexicon was built from",
    _lexicon(),
    _position("the order in which they were read, from 1"),
    _text("path", "absolute, or from the index's folder; - for standard input"),
    _text("role", "list, exclude, frequencies or meanings"),
    _text("sha256", "the digest of the file; NULL for a pipe", nullable=True),
)
words = _table(
    "words",
    "a row for each word",
    _lexicon(),
    _key("word", "the normalised form, which is matched"),
    _text("spelling", "the list's own form in lower case, which is shown"),
    _number("length", "its number of letters"),
    _number("degree", "its number of neighbors in edges"),
    _number("component", "shared by exactly the words that a ladder joins to it"),
    _number("rarity", "from 1 (everyday) to 5 (obscure or unrated)"),
    _text("base", "the word that it is mainly a form of, listed or not; else NULL", nullable=True),
    _number("frequency", "its uses in a billion words; 0 if unknown"),
)
# Made ladders ask for the familiar words of one length. SQLite prefers an index only if it has every column.
Index(
    "familiar_words",
    *words.c["lexicon", "length", "word", "spelling", "degree", "component", "rarity", "base", "frequency"],
    sqlite_where=words.c.rarity <= FAMILIAR,
)
# Hard ones ask for all the short words of one length, which the table holds among far more long ones.
Index("short_words", *words.c["lexicon", "length", "word", "degree"], sqlite_where=words.c.length <= SHORT)
meanings = _table(
    "meanings",
    "the senses of the words and their bases; a form with no rows has its base's, of its own part of speech",
    _lexicon(),
    _key("word", "a normalised word, or the base of one"),
    _position("commonest first, from 1"),
    _text("part_of_speech", "such as noun or verb; NULL if the user's file gives none", nullable=True),
    _text("meaning", "the definition"),
)
edges = _table(
    "edges",
    "words that differ by one replaced letter; a row in each direction",
    _lexicon(),
    _key("word", "a normalised word"),
    _key("neighbor", "the word with one letter replaced"),
)
insert_delete_edges = _table(
    "insert_delete_edges",
    "words that differ by one added or dropped letter; a row in each direction",
    _lexicon(),
    _key("word", "a normalised word"),
    _key("neighbor", "the word with one letter more or fewer"),
)
prefixes = _table(
    "prefixes",
    "every beginning of a word, from the empty one to the whole word",
    _lexicon(),
    _key("prefix", "the first letters of a normalised word"),
    _number("is_word", "1 if the prefix is itself a word, else 0"),
    _text("next_letters", "the letters that can follow it, in order"),
)
letters = _table(
    "letters",
    "the alphabet of each lexicon",
    _lexicon(),
    _key("letter", "one code point"),
    _number("use_count", "how many times it occurs in the words"),
)
matching_rules = _table(
    "matching_rules",
    "how text becomes a spelling, and a spelling a word",
    _lexicon(),
    _key("step", "tidy and case come before lower-casing; match makes the word from the spelling"),
    _key("character", "one code point; with fold_accents, a letter with no match rule is decomposed"),
    _text("replacement", "what it becomes, which may be nothing"),
)


class _Commenting(SQLiteDDLCompiler):
    """SQLite has no COMMENT clause, but it keeps the text of CREATE TABLE."""

    def create_table_suffix(self, table: Table) -> str:
        return f"/* {table.comment} */"

    def get_column_specification(self, column: Column[Any], **kwargs: object) -> str:
        definition = super().get_column_specification(column, **kwargs)  # type: ignore[no-untyped-call]
        return f"{definition:<33} /* {column.comment} */"


def create_tables(connection: Connection) -> None:
    connection.dialect.ddl_compiler = _Commenting
    for table in metadata.sorted_tables:
        connection.execute(CreateTable(table))
        for index in sorted(table.indexes, key=attrgetter("name")):  # `create_all` takes them in any order.
            index.create(connection)
