/* A board as it is given, and as the searches of any size lay it out. */
#pragma once
#include "trie.h"

enum { MAX_TILE_LETTERS = 3, MAX_TILES = 1 << 24 };
enum { HOLE = '#', WILDCARD = '*', ANY = RARE + 1 }; /* as board.py writes them, and a wildcard's code */

typedef struct {
    uint8_t length, codes[MAX_TILE_LETTERS]; /* a hole has no letters */
    Py_UCS4 letters[MAX_TILE_LETTERS];
} Tile;

typedef struct {
    int rows, columns;
    Tile *tiles; /* in row order */
} Board;

INLINE int cell_count(const Board *board) { return board->rows * board->columns; }

INLINE bool is_hole(const Tile *tile) { return tile->length == 0; }

INLINE bool is_wild(const Tile *tile) { return tile->codes[0] == ANY; }

/* Add a letter to a tile, which starts as a hole. False if that makes no tile. */
INLINE bool add_letter(Tile *tile, Py_UCS4 letter, const Trie *trie) {
    if (tile->length == MAX_TILE_LETTERS || is_wild(tile)) return false;
    if (letter == HOLE || letter == WILDCARD) {
        if (tile->length > 0) return false;
        if (letter == HOLE) return true;
    }
    tile->codes[tile->length] = letter == WILDCARD ? ANY : code_of(trie, letter);
    tile->letters[tile->length++] = letter;
    return true;
}

/* The board inside a border of holes, so that every tile has eight neighbors. A square is a place in it. */
typedef struct {
    Tile tile;
    uint32_t near; /* the `starts` of its neighbors together */
    int cell, row, column;
} Square;

typedef struct {
    LIST(Square) squares;
    LIST(uint32_t) starts; /* by square: a bit for each code that its tile can start with */
    int around[8];         /* how far off the neighbors are, in row order */
    int rows, columns;
} Grid;

typedef struct { /* the rows and columns of a part of the board, both ends included */
    int top, bottom, left, right;
} Window;

INLINE int square_at(const Grid *grid, int row, int column) {
    return (row + 1) * (grid->columns + 1) + column + 1;
}

INLINE int square_of(const Grid *grid, int cell) {
    return square_at(grid, cell / grid->columns, cell % grid->columns);
}

INLINE int steps_between(const Square *a, const Square *b) {
    return Py_MAX(abs(a->row - b->row), abs(a->column - b->column));
}

static Window whole(const Grid *grid) { return (Window){0, grid->rows - 1, 0, grid->columns - 1}; }

static Window within(const Grid *grid, int steps, int square) {
    const Square *middle = &grid->squares.items[square];
    return (Window){Py_MAX(0, middle->row - steps), Py_MIN(grid->rows - 1, middle->row + steps),
                    Py_MAX(0, middle->column - steps), Py_MIN(grid->columns - 1, middle->column + steps)};
}

static void lay_out(Grid *grid, const Board *board, Task *task) {
    int width = board->columns + 1, count = (board->rows + 2) * width + 1;
    grid->rows = board->rows;
    grid->columns = board->columns;
    memcpy(grid->around, (int[]){-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1},
           sizeof grid->around);
    FILL_WITH_ZEROS(task, grid->squares, count);
    FILL_WITH_ZEROS(task, grid->starts, count);
    Square *squares = grid->squares.items;
    uint32_t *starts = grid->starts.items;
    for (int row = 0, cell = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++, cell++) {
            const Tile *tile = &board->tiles[cell];
            int square = square_at(grid, row, column);
            squares[square] = (Square){*tile, squares[square].near, cell, row, column};
            if (is_hole(tile)) continue;
            starts[square] = is_wild(tile) ? UINT32_MAX : BIT(tile->codes[0]);
            for (int way = 0; way < 8; way++) squares[square + grid->around[way]].near |= starts[square];
        }
}

/* A bit for each neighbor whose tile can start with one of these codes. */
INLINE unsigned ways_on(const Grid *grid, int square, uint32_t codes) {
    unsigned ways = 0;
    for (int way = 0; way < 8; way++)
        ways |= grid->starts.items[square + grid->around[way]] & codes ? 1u << way : 0;
    return ways;
}
