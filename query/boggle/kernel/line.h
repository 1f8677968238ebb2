/* Reading the plain forms of a board on one line: `abcd`, `ab/cd`, `a qu/c d` and `a qu c d`.
 * Any other form is declined, right or wrong, and reader.py reads it. */
#pragma once
#include "trie.h"

enum { MAX_CELLS = 64, MAX_TILE_LETTERS = 3, HOLE = ALPHABET };

typedef struct {
    uint8_t length, letters[MAX_TILE_LETTERS]; /* a hole has none */
} Tile;

typedef struct {
    int rows, columns;
    Tile tiles[MAX_CELLS];
} Board;

typedef struct {
    const uint8_t *codes;
    Py_ssize_t code_count;
    int rows, columns, qu; /* --size, or 0, and --qu */
} Format;

static inline int code_of(const Format *format, Py_UCS4 letter) {
    return letter < format->code_count ? format->codes[letter] : HOLE + 1;
}

/* Add the tiles of one row after the `count` so far. Gives the new count, or -1. */
static int read_row(Board *board, int count, Text line, Py_ssize_t first, Py_ssize_t end, const Format *format) {
    bool spaced = false;
    for (Py_ssize_t place = first + 1; place < end - 1; place++) spaced |= letter_at(line, place) == ' ';
    if (first == end || letter_at(line, first) == ' ' || letter_at(line, end - 1) == ' ') return -1;
    bool joins = false;
    for (Py_ssize_t place = first; place < end; place++) {
        int code = code_of(format, letter_at(line, place));
        if (letter_at(line, place) == ' ') {
            joins = false;
            continue;
        }
        if (code > HOLE || (!joins && count == MAX_CELLS)) return -1;
        if (!joins) board->tiles[count++].length = 0;
        Tile *tile = &board->tiles[count - 1];
        if (joins && (code == HOLE || tile->length == 0 || tile->length == MAX_TILE_LETTERS)) return -1;
        if (code != HOLE) tile->letters[tile->length++] = code;
        joins = spaced;
    }
    return count;
}

static bool read_line(Board *board, Text line, const Format *format) {
    int count = 0, rows = 0, columns = 0;
    for (Py_ssize_t first = 0, end; first <= line.length; first = end + 1) {
        for (end = first; end < line.length && letter_at(line, end) != '/';) end++;
        if ((count = read_row(board, count, line, first, end, format)) < 0) return false;
        if (rows++ == 0) columns = count;
        if (count != rows * columns) return false;
    }
    if (rows == 1) {
        int short_tiles = 0;
        for (int cell = 0; cell < count; cell++) short_tiles += board->tiles[cell].length < 2;
        if (!short_tiles) return false; /* its groups may be rows */
        while (rows * rows < count) rows++;
        columns = format->rows ? format->columns : rows;
        rows = format->rows ? format->rows : rows;
    }
    if (format->rows && (rows != format->rows || columns != format->columns)) return false;
    board->rows = rows, board->columns = columns;

    int q = code_of(format, 'q'), u = code_of(format, 'u');
    if (format->qu && (q >= HOLE || u >= HOLE)) return false;
    for (Tile *tile = board->tiles; format->qu && tile < board->tiles + count; tile++)
        if (tile->length == 1 && tile->letters[0] == q) tile->letters[tile->length++] = u;
    return rows > 0 && columns > 0 && (int64_t)rows * columns == count;
}
