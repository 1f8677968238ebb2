/* What one thread needs to search boards with a trie, and the words that it has found on one. */
#pragma once
#include "quick.h"

enum { VISITS_PER_TILE = 8, SPARE_VISITS = 512 }; /* to one prefix. An ordinary board makes far fewer */
enum { NO_TARGET = 0 };                           /* a square of the border */

typedef struct {     /* of a node, in the search for first paths. It starts as zeros */
    uint32_t closed; /* the codes of its children that have no word left to find */
    uint32_t visits : 30;
    uint32_t is_settled : 1; /* its word is found, or deferred */
    uint32_t is_closed : 1;
} Progress;

typedef struct {     /* a path, in the search of every path */
    uint32_t before; /* the same path without its last tile, unless that is its only one */
    int square;
    uint32_t next;          /* the codes that may come next */
    uint8_t tiles, letters; /* how many tiles it has, and how many letters of the last it has spelt */
} Trail;

typedef struct { /* of a square, in a trace. Each mask has a bit for each place in the word */
    uint64_t trace_number;
    uint64_t asked, could, asked_by_target, could_by_target;
} Lookahead;

typedef struct {
    Py_UCS4 letter;
    int count;
} Supply;

typedef struct { /* a word that is being ranked */
    int64_t points, commonness;
    uint32_t number;
} Ranked;

typedef struct Workspace {
    const Trie *trie;
    Task *task;
    struct Workspace *next_spare;
    Quick *quick;
    Grid grid;
    int target; /* the square that every path must pass */

    /* The answer */
    uint64_t *marks;         /* a bit for each word found */
    uint64_t *marked_marks;  /* a bit for each of those that is not zero */
    uint32_t *path_starts;   /* by word: its place in `paths` */
    LIST(uint32_t) paths;    /* each is its number of cells, then the cells */
    LIST(uint32_t) found;    /* the numbers of the words, in order */
    LIST(uint32_t) heat;     /* by cell */
    LIST(uint32_t) deferred;  /* the nodes of words that have too many paths to walk */
    LIST(uint32_t) unresolved; /* the numbers of those whose trace took too long as well */

    /* Each search's own */
    Progress *progress;
    LIST(uint32_t) touched; /* the nodes whose progress is to be cleared */
    LIST(Trail) trails;
    LIST(uint32_t) last_words; /* by square: the node of the last word to use it */
    LIST(Lookahead) lookaheads;
    LIST(Supply) supplies;
    LIST(int) region_letters; /* by square: the letters of all the tiles that a path from it could reach */
    LIST(int) region;       /* the squares of the one that is being measured */
    LIST(Ranked) ranked;
    LIST(char) text;
} Workspace;

static size_t mark_count(const Workspace *space) { return space->trie->words.list.count / 64 + 1; }

/* Make it ready for a board, whatever state the last one left it in. */
static void reset(Workspace *space) {
    Task *task = space->task;
    if (!space->marks) space->marks = zeroed(task, mark_count(space), sizeof(uint64_t));
    if (!space->marked_marks) space->marked_marks = zeroed(task, mark_count(space) / 64, sizeof(uint64_t));
    if (!space->path_starts)
        space->path_starts = zeroed(task, space->trie->words.list.count, sizeof(uint32_t));
    if (!space->progress) space->progress = zeroed(task, space->trie->node_count, sizeof(Progress));
    if (!space->quick) space->quick = new_quick(space->trie, task);
    if (space->paths.count > 0 && space->found.count == 0) { /* it was stopped */
        memset(space->marks, 0, mark_count(space) * sizeof(uint64_t));
        memset(space->marked_marks, 0, (mark_count(space) / 64 + 1) * sizeof(uint64_t));
    }
    while (space->touched.count > 0)
        space->progress[space->touched.items[--space->touched.count]] = (Progress){0};
    space->paths.count = space->found.count = space->deferred.count = space->unresolved.count = 0;
}

INLINE void mark_found(Workspace *space, uint32_t number) {
    space->marks[number / 64] |= (uint64_t)1 << number % 64;
    space->marked_marks[number / 64 / 64] |= (uint64_t)1 << number / 64 % 64;
}

static void keep_path(Workspace *space, uint32_t node, const int *squares, int count) {
    uint32_t number = space->trie->numbers[node];
    RESERVE(space->task, space->paths, 1 + count);
    space->path_starts[number] = space->paths.count;
    space->paths.items[space->paths.count++] = count;
    for (int place = 0; place < count; place++)
        space->paths.items[space->paths.count++] = space->grid.squares.items[squares[place]].cell;
    mark_found(space, number);
}

/* Turn the marks, of which there are `most` at most, into `found`. This is quicker than any sort. */
static void list_found(Workspace *space, size_t most) {
    RESERVE(space->task, space->found, most);
    for (size_t group = 0; group <= mark_count(space) / 64; group++) {
        for (uint64_t groups = space->marked_marks[group]; groups; groups &= groups - 1) {
            size_t mark = 64 * group + __builtin_ctzll(groups);
            for (uint64_t words = space->marks[mark]; words; words &= words - 1)
                space->found.items[space->found.count++] = 64 * mark + __builtin_ctzll(words);
            space->marks[mark] = 0;
        }
        space->marked_marks[group] = 0;
    }
}

static void free_workspace(Workspace *space) {
    void *owned[] = {
        space->quick,          space->grid.squares.items, space->grid.starts.items,
        space->marks,          space->marked_marks,       space->path_starts,
        space->paths.items,    space->found.items,        space->heat.items,
        space->deferred.items,  space->unresolved.items,     space->progress,
        space->touched.items,  space->trails.items,       space->last_words.items,
        space->lookaheads.items, space->supplies.items,       space->region_letters.items,
        space->region.items,     space->text.items,         space->ranked.items,
        space,
    };
    for (size_t item = 0; item < Py_ARRAY_LENGTH(owned); item++) free(owned[item]);
}
