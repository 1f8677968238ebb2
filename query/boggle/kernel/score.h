/* Scoring one board. A recursive search waits on memory and on branches that cannot be predicted.
 * This one takes many paths a step further at a time, in loops with neither. */
#pragma once
#include "line.h"

enum { DECLINED = -1, CHUNK = 256, MAX_FORKS = 2 * CHUNK * (MAX_CELLS + 1) };
#define STEPS_PER_BOARD (1L << 23) /* past this it is a board of few letters, which Python prunes */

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
    const long *points;
    long step_count;
    int rows, columns;
    Cells around[MAX_CELLS];
    Cells with_letters[4][256]; /* the cells whose tile starts with one of these, by each byte of a mask */
    uint32_t earlier[MAX_CELLS]; /* the letters before each cell's first */
    Step steps[CHUNK];
    Fork forks[MAX_FORKS + 2 * CHUNK];
    uint32_t *words; /* those found on this board */
    uint64_t found[]; /* the same, as a bit for each node */
} Search;

static Search *new_search(const Trie *trie, const long *points) {
    size_t found_size = (trie->node_count / 64 + 1) * sizeof(uint64_t);
    Search *search = malloc(sizeof(Search) + found_size + (trie->node_count + CHUNK) * sizeof(uint32_t));
    if (!search) return NULL;
    search->nodes = trie->nodes, search->points = points;
    search->step_count = search->rows = search->columns = 0;
    search->words = (uint32_t *)((char *)search->found + found_size);
    memset(search->found, 0, found_size);
    return search;
}

static void set_shape(Search *search, int rows, int columns) {
    search->rows = rows, search->columns = columns;
    for (int a = 0; a < rows * columns; a++) {
        search->around[a] = 0;
        for (int b = 0; b < rows * columns; b++)
            if (a != b && abs(a / columns - b / columns) < 2 && abs(a % columns - b % columns) < 2)
                search->around[a] |= (Cells)1 << b;
    }
}

#define INLINE static inline __attribute__((always_inline))

INLINE uint32_t child(Node node, uint32_t earlier) {
    return (node.link >> LENGTH_BITS) + __builtin_popcount(node.letters & earlier);
}

INLINE Cells cells_after(const Search *search, Node node) {
    const Cells(*table)[256] = search->with_letters;
    uint32_t letters = node.letters;
    return table[0][letters & 255] | table[1][letters >> 8 & 255] | table[2][letters >> 16 & 255] |
           table[3][letters >> 24];
}

/* Fill in the tables for a board. Gives the cells whose tile has several letters. */
INLINE Cells set_tiles(Search *search, const Board *board) {
    Cells with_letter[ALPHABET] = {0}, long_tiles = 0;
    if (board->rows != search->rows || board->columns != search->columns)
        set_shape(search, board->rows, board->columns);
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        Tile tile = board->tiles[cell];
        if (!tile.length) continue;
        with_letter[tile.letters[0]] |= (Cells)1 << cell;
        search->earlier[cell] = (1u << tile.letters[0]) - 1;
        long_tiles |= (Cells)(tile.length > 1) << cell;
    }
    for (int byte = 0; byte < 4; byte++) {
        Cells low[16] = {0}, high[16] = {0};
        for (int bits = 1; bits < 16; bits++) {
            low[bits] = low[bits & (bits - 1)] | with_letter[8 * byte + __builtin_ctz(bits)];
            high[bits] = high[bits & (bits - 1)] | with_letter[8 * byte + 4 + __builtin_ctz(bits)];
        }
        for (int h = 0; h < 16; h++)
            for (int l = 0; l < 16; l++) search->with_letters[byte][16 * h + l] = high[h] | low[l];
    }
    return long_tiles;
}

INLINE uint32_t past_tile(const Node *nodes, uint32_t node, Tile tile) {
    for (int place = 1; place < tile.length; place++) {
        uint32_t letter = 1u << tile.letters[place];
        node = nodes[node].letters & letter ? child(nodes[node], letter - 1) : NOWHERE;
    }
    return node;
}

INLINE int64_t search_board(Search *search, const Board *board) {
    const Node *nodes = search->nodes;
    const Cells long_tiles = set_tiles(search, board);
    Step *const steps = search->steps;
    Fork *const forks = search->forks, *top = forks;
    uint32_t *words_end = search->words;
    long step_count = 0;

    Step *steps_end = steps;
    for (Cells left = cells_after(search, nodes[ROOT]); left; left &= left - 1) {
        int cell = __builtin_ctzll(left);
        *steps_end++ = (Step){~((Cells)1 << cell), child(nodes[ROOT], search->earlier[cell]), cell};
    }
    while (steps_end > steps && step_count < STEPS_PER_BOARD && top < forks + MAX_FORKS) {
        step_count += steps_end - steps;
        if (long_tiles)
            for (Step *step = steps; step < steps_end; step++)
                if (long_tiles >> step->cell & 1) step->node = past_tile(nodes, step->node, board->tiles[step->cell]);

        /* Arrive. Each word and fork is written, and kept only if it is real. */
        uint32_t *reached_end = words_end;
        for (const Step *step = steps; step < steps_end; step++) {
            Node node = nodes[step->node];
            Cells unused = step->unused, onward = cells_after(search, node) & search->around[step->cell] & unused;
            *reached_end = step->node;
            reached_end += (node.link & LENGTH_MASK) != 0;
            *top = (Fork){onward, unused, node};
            top += onward != 0;
        }
        for (const uint32_t *reached = words_end; reached < reached_end; reached++) {
            uint32_t word = *reached;
            uint64_t found = search->found[word / 64];
            search->found[word / 64] = found | (uint64_t)1 << word % 64;
            *words_end = word;
            words_end += ~found >> word % 64 & 1;
        }

        /* Leave the newest forks, each by its first way on, and start fetching the nodes there. */
        const Fork *forks_end = top;
        top = top - forks > CHUNK ? top - CHUNK : forks;
        steps_end = steps;
        for (const Fork *next = top; next < forks_end; next++) {
            Fork fork = *next;
            uint32_t cell = __builtin_ctzll(fork.onward), node = child(fork.node, search->earlier[cell]);
            __builtin_prefetch(&nodes[node]);
            *steps_end++ = (Step){fork.unused ^ (fork.onward & -fork.onward), node, cell};
            fork.onward &= fork.onward - 1;
            *top = fork;
            top += fork.onward != 0;
        }
    }

    int64_t score = 0;
    for (const uint32_t *word = search->words; word < words_end; word++) {
        score += search->points[nodes[*word].link & LENGTH_MASK];
        search->found[*word / 64] = 0;
    }
    search->step_count += step_count;
    return steps_end > steps ? DECLINED : score;
}

/* The same search is compiled twice, so that a wheel runs on any CPU and is fast on a recent one. */
#if defined(__x86_64__)
__attribute__((target("popcnt,bmi,bmi2,avx2"))) static int64_t search_on_avx2(Search *search, const Board *board) {
    return search_board(search, board);
}
#endif

static int64_t score_board(Search *search, const Board *board) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return search_on_avx2(search, board);
#endif
    return search_board(search, board);
}
