"""Checking an index for damage that SQLite does not notice as it reads: a flipped bit, an edit by hand.

This reads every row, so it is done only once something has gone wrong.
"""

from collections.abc import Iterator

from wordladder.db.connection import Connection
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.normalize import MAX_LETTERS

_LISTED = "EXISTS (SELECT 1 FROM words w WHERE w.lexicon = t.lexicon AND w.word = t.{})"
_COUNTED = "(SELECT count(*) FROM {} o WHERE o.lexicon = {})"
_ONE_WAY = (
    "NOT EXISTS (SELECT 1 FROM {} o"
    " WHERE o.lexicon = t.lexicon AND o.word = t.neighbor AND o.neighbor = t.word)"
)
# For each table, what is true of a wrong row `t`.
_WRONG_ROWS = {
    "lexicons": (
        f"word_count != {_COUNTED.format('words', 't.name')}",
        f"2 * edge_count != {_COUNTED.format('edges', 't.name')}",
        f"{_COUNTED.format('letters', 't.name')} = 0",
        "rating NOT IN ('shipped', 'frequencies', 'none')",
        "NOT json_valid(options) OR substr(options, 1, 1) != '{'",
    ),
    "sources": (),
    "meanings": (),
    "matching_rules": (),
    "letters": ("length(letter) != 1 OR use_count < 1",),
    "words": (
        f"length != length(word) OR length NOT BETWEEN 1 AND {MAX_LETTERS}",
        f"rarity NOT BETWEEN {EVERYDAY} AND {OBSCURE}",
        f"degree != {_COUNTED.format('edges', 't.lexicon AND o.word = t.word')}",
        "EXISTS (SELECT 1 FROM edges e JOIN words o ON o.lexicon = e.lexicon AND o.word = e.neighbor"
        " WHERE e.lexicon = t.lexicon AND e.word = t.word AND o.component != t.component)",
    ),
    "edges": (_ONE_WAY.format("edges"), f"NOT {_LISTED.format('neighbor')}"),
    "insert_delete_edges": (_ONE_WAY.format("insert_delete_edges"), f"NOT {_LISTED.format('neighbor')}"),
    "prefixes": (f"is_word != {_LISTED.format('prefix')}",),
}


def find_damage(connection: Connection) -> str | None:
    """Return what is wrong with the index, or None."""
    ((verdict,),) = connection.rows("PRAGMA integrity_check(1)")
    if verdict != "ok":
        return " ".join(str(verdict).split())
    for (table,) in connection.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table in _WRONG_ROWS:  # and not a user's own
            for wrong in (*_wrong_types(connection, table), *_WRONG_ROWS[table]):
                if connection.rows(f"SELECT 1 FROM {table} t WHERE {wrong} LIMIT 1"):
                    return f"a row of {table} is wrong"
    return None


def _wrong_types(connection: Connection, table: str) -> Iterator[str]:
    """Yield, for each column, the SQL condition that a value has the wrong type."""
    for column, declared in connection.rows("SELECT name, lower(type) FROM pragma_table_info(?)", table):
        name, kind = column.replace('"', '""'), "text" if declared == "text" else "integer"
        yield f"""typeof("{name}") NOT IN ('{kind}', 'null')"""
