/* Reading the plain forms of a board on one line: `abcd`, `ab/cd`, `a qu/c d` and `a qu c d`.
 * Any other form is declined, right or wrong, and read/reader.py reads it. */
#pragma once
#include "board.h"

enum { MAX_LINE_TILES = 1024 };

typedef struct {
    const void *data;
    int kind;
    Py_ssize_t length;
} Text;

static Text text_of(PyObject *string) {
    return (Text){PyUnicode_DATA(string), PyUnicode_KIND(string), PyUnicode_GET_LENGTH(string)};
}

INLINE Py_UCS4 letter_at(Text text, Py_ssize_t place) { return PyUnicode_READ(text.kind, text.data, place); }

typedef struct {
    const Trie *trie;
    Text readings;     /* by code point: the letter, hole or wildcard that it stands for, or 0 for none */
    int rows, columns; /* --size, or 0 */
    int qu;
} Format;

/* Add the tiles of one row, from `first` to `end` of the line, to the `count` so far. */
static bool read_row(Tile *tiles, int *count, Text line, Py_ssize_t first, Py_ssize_t end,
                     const Format *format) {
    if (first == end || letter_at(line, first) == ' ' || letter_at(line, end - 1) == ' ') return false;
    bool is_spaced = false, joins = false;
    for (Py_ssize_t place = first; place < end; place++) is_spaced |= letter_at(line, place) == ' ';
    for (Py_ssize_t place = first; place < end; place++) {
        Py_UCS4 typed = letter_at(line, place);
        if (typed == ' ') {
            joins = false;
            continue;
        }
        Py_UCS4 letter = typed < format->readings.length ? letter_at(format->readings, typed) : 0;
        if (!letter || (joins ? is_hole(&tiles[*count - 1]) : *count == MAX_LINE_TILES)) return false;
        if (!joins) tiles[(*count)++] = (Tile){0};
        if (!add_letter(&tiles[*count - 1], letter, format->trie)) return false;
        joins = is_spaced;
    }
    return true;
}

/* Read a line into a board that has room for MAX_LINE_TILES. Return false to decline it. */
static bool read_line(Board *board, Text line, const Format *format) {
    int count = 0, rows = 0, columns = 0;
    for (Py_ssize_t first = 0, end; first <= line.length; first = end + 1) {
        for (end = first; end < line.length && letter_at(line, end) != '/';) end++;
        if (!read_row(board->tiles, &count, line, first, end, format)) return false;
        if (rows++ == 0) columns = count;
        if (count != rows * columns) return false;
    }
    if (rows == 1) {
        bool has_short_tile = false;
        for (int cell = 0; cell < count; cell++) has_short_tile |= board->tiles[cell].length < 2;
        if (!has_short_tile) return false; /* its groups may be rows */
        while (rows * rows < count) rows++;
        columns = format->rows ? format->columns : rows;
        rows = format->rows ? format->rows : rows;
    }
    if (format->rows && (rows != format->rows || columns != format->columns)) return false;
    board->rows = rows;
    board->columns = columns;
    for (Tile *tile = board->tiles; format->qu && tile < board->tiles + count; tile++)
        if (tile->length == 1 && tile->letters[0] == 'q') add_letter(tile, 'u', format->trie);
    return rows > 0 && columns > 0 && (int64_t)rows * columns == count;
}
