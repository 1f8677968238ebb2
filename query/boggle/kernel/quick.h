/* The quick search: the words of a small board of common letters, without their paths.
 *
 * A recursive search waits on memory and on branches that cannot be predicted. This one takes many paths a
 * step further at a time, in loops with neither: where it would branch, it adds a test's 0 or 1 to a pointer.
 */
#pragma once
#include "board.h"

enum { QUICK_CELLS = 64, CHUNK = 256, MAX_FORKS = 2 * CHUNK * (QUICK_CELLS + 1) };
enum { STEPS_PER_BOARD = 1 << 19 }; /* past this it is a board of few letters, which needs pruning */

typedef uint64_t Cells;

typedef struct { /* a path, and the cells that it can still go on to */
    Cells onward, unused;
    Node node;
} Fork;

typedef struct { /* a path that has just reached a cell */
    Cells unused;
    uint32_t node, cell;
} Step;

typedef struct {
    const Node *nodes;
    long step_count; /* on the last board */
    int rows, columns;
    Cells around[QUICK_CELLS];
    Cells with_letters[4][256];    /* the cells whose tile starts with one of these, by each byte of a mask */
    uint32_t earlier[QUICK_CELLS]; /* the letters before each cell's first */
    Step steps[CHUNK];
    Fork forks[MAX_FORKS + 2 * CHUNK];
    uint32_t *words, word_count; /* the nodes of those found on the board */
    uint64_t found[];            /* the same, as a bit for each node */
} Quick;

static Quick *new_quick(const Trie *trie, Task *task) {
    size_t found_size = (trie->node_count / 64 + 1) * sizeof(uint64_t);
    Quick *quick =
        resized(task, NULL, sizeof(Quick) + found_size + (trie->node_count + CHUNK) * sizeof(uint32_t));
    quick->nodes = trie->nodes;
    quick->rows = quick->columns = 0;
    quick->words = (uint32_t *)((char *)quick->found + found_size);
    memset(quick->found, 0, found_size);
    return quick;
}

static bool suits_quick(const Board *board) {
    if (cell_count(board) > QUICK_CELLS) return false;
    for (const Tile *tile = board->tiles; tile < board->tiles + cell_count(board); tile++)
        for (int place = 0; place < tile->length; place++)
            if (tile->codes[place] >= RARE) return false;
    return true;
}

static void set_shape(Quick *quick, int rows, int columns) {
    quick->rows = rows, quick->columns = columns;
    for (int a = 0; a < rows * columns; a++) {
        quick->around[a] = 0;
        for (int b = 0; b < rows * columns; b++)
            if (a != b && abs(a / columns - b / columns) < 2 && abs(a % columns - b % columns) < 2)
                quick->around[a] |= (Cells)1 << b;
    }
}

INLINE Cells cells_after(const Quick *quick, Node node) {
    const Cells(*table)[256] = quick->with_letters;
    uint32_t letters = node.codes;
    return table[0][letters & 255] | table[1][letters >> 8 & 255] | table[2][letters >> 16 & 255] |
           table[3][letters >> 24];
}

/* Fill in the tables for a board. Return the cells whose tile has several letters. */
INLINE Cells set_tiles(Quick *quick, const Board *board) {
    Cells with_letter[RARE + 1] = {0}, long_tiles = 0;
    if (board->rows != quick->rows || board->columns != quick->columns)
        set_shape(quick, board->rows, board->columns);
    for (int cell = 0; cell < cell_count(board); cell++) {
        const Tile *tile = &board->tiles[cell];
        if (is_hole(tile)) continue;
        with_letter[tile->codes[0]] |= (Cells)1 << cell;
        quick->earlier[cell] = BIT(tile->codes[0]) - 1;
        if (tile->length > 1) long_tiles |= (Cells)1 << cell;
    }
    for (int byte = 0; byte < 4; byte++) {
        Cells low[16] = {0}, high[16] = {0};
        for (int bits = 1; bits < 16; bits++) {
            low[bits] = low[bits & (bits - 1)] | with_letter[8 * byte + __builtin_ctz(bits)];
            high[bits] = high[bits & (bits - 1)] | with_letter[8 * byte + 4 + __builtin_ctz(bits)];
        }
        for (int h = 0; h < 16; h++)
            for (int l = 0; l < 16; l++) quick->with_letters[byte][16 * h + l] = high[h] | low[l];
    }
    return long_tiles;
}

INLINE uint32_t past_tile(const Node *nodes, uint32_t node, const Tile *tile) {
    for (int place = 1; place < tile->length; place++) {
        uint32_t letter = BIT(tile->codes[place]);
        node = nodes[node].codes & letter ? child_after(nodes[node], letter - 1) : NOWHERE;
    }
    return node;
}

INLINE bool collect_words(Quick *quick, const Board *board) {
    const Node *nodes = quick->nodes;
    const Cells long_tiles = set_tiles(quick, board);
    Step *const steps = quick->steps;
    Fork *const forks = quick->forks, *top = forks;
    uint32_t *words_end = quick->words;
    long step_count = 0;

    Step *steps_end = steps;
    for (Cells left = cells_after(quick, nodes[ROOT]); left; left &= left - 1) {
        int cell = __builtin_ctzll(left);
        *steps_end++ = (Step){~((Cells)1 << cell), child_after(nodes[ROOT], quick->earlier[cell]), cell};
    }
    while (steps_end > steps && step_count < STEPS_PER_BOARD && top < forks + MAX_FORKS) {
        step_count += steps_end - steps;
        if (long_tiles)
            for (Step *step = steps; step < steps_end; step++)
                if (long_tiles >> step->cell & 1)
                    step->node = past_tile(nodes, step->node, &board->tiles[step->cell]);

        /* Arrive. Each word and fork is written, and kept only if it is real. */
        uint32_t *reached_end = words_end;
        for (const Step *step = steps; step < steps_end; step++) {
            Node node = nodes[step->node];
            Cells unused = step->unused,
                  onward = cells_after(quick, node) & quick->around[step->cell] & unused;
            *reached_end = step->node;
            reached_end += word_letters(node) != 0;
            *top = (Fork){onward, unused, node};
            top += onward != 0;
        }
        for (const uint32_t *reached = words_end; reached < reached_end; reached++) {
            uint32_t word = *reached;
            uint64_t found = quick->found[word / 64];
            quick->found[word / 64] = found | (uint64_t)1 << word % 64;
            *words_end = word;
            words_end += ~found >> word % 64 & 1;
        }

        /* Leave the newest forks, each by its first way on, and start fetching the nodes there. */
        const Fork *forks_end = top;
        top = top - forks > CHUNK ? top - CHUNK : forks;
        steps_end = steps;
        for (const Fork *next = top; next < forks_end; next++) {
            Fork fork = *next;
            uint32_t cell = __builtin_ctzll(fork.onward), node = child_after(fork.node, quick->earlier[cell]);
            __builtin_prefetch(&nodes[node]);
            *steps_end++ = (Step){fork.unused ^ (fork.onward & -fork.onward), node, cell};
            fork.onward &= fork.onward - 1;
            *top = fork;
            top += fork.onward != 0;
        }
    }

    for (const uint32_t *word = quick->words; word < words_end; word++) quick->found[*word / 64] = 0;
    quick->word_count = words_end - quick->words;
    quick->step_count = step_count;
    return steps_end == steps;
}

/* The same search is compiled twice, so that a wheel runs on any CPU and is fast on a recent one. */
#if defined(__x86_64__)
__attribute__((target("popcnt,bmi,bmi2,avx2"))) static bool collect_on_avx2(Quick *quick,
                                                                            const Board *board) {
    return collect_words(quick, board);
}
#endif

/* Find the words of a board. Return false if it has too many paths. */
static bool search_quickly(Quick *quick, const Board *board) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return collect_on_avx2(quick, board);
#endif
    return collect_words(quick, board);
}
