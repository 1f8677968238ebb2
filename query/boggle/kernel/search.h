/* The first path of each word, on any board: search.py's depth-first search, with the same guards. */
#pragma once
#include "workspace.h"

typedef struct {
    Workspace *space;
    const Trie *trie;
    Grid grid;
    Progress *progress;
    uint32_t max_visits; /* the visits to a prefix, after which the words under it are deferred */
    int path[MAX_LETTERS];
} Search;

/* A node's progress, which is about to change. */
INLINE Progress *touch(Search *search, uint32_t node) {
    Progress *progress = &search->progress[node];
    if (progress->visits == 0) {
        APPEND(search->space->task, search->space->touched, node);
        progress->visits = 1;
    }
    return progress;
}

INLINE uint32_t open_codes(const Search *search, uint32_t node) {
    return search->trie->nodes[node].codes & ~search->progress[node].closed;
}

INLINE bool is_wanted(const Search *search, uint32_t node) {
    return word_letters(search->trie->nodes[node]) && !search->progress[node].is_settled;
}

static bool has_open_rare_child(const Search *search, uint32_t node) {
    uint32_t first = child_after(search->trie->nodes[node], BIT(RARE) - 1);
    for (uint32_t child = children_end(search->trie, node); child > first; child--)
        if (!search->progress[child - 1].is_closed) return true;
    return false;
}

/* Close a node if no word is left to find at or under it, and so on upwards. */
static void prune(Search *search, uint32_t node) {
    while (node != ROOT && !open_codes(search, node) && !is_wanted(search, node)) {
        touch(search, node)->is_closed = true;
        int code = code_of(search->trie, search->trie->letters[node]);
        node = search->trie->parents[node];
        if (code == RARE && has_open_rare_child(search, node)) return;
        touch(search, node)->closed |= BIT(code);
    }
}

static void defer(Search *search, uint32_t node) {
    if (search->progress[node].is_closed) return;
    Progress *progress = touch(search, node);
    if (is_wanted(search, node)) APPEND(search->space->task, search->space->deferred, node);
    progress->is_settled = progress->is_closed = true;
    progress->closed = UINT32_MAX;
    count_steps(search->space->task, 1);
    for (uint32_t child = first_child(search->trie->nodes[node]); child < children_end(search->trie, node);
         child++)
        defer(search, child);
}

static void extend(Search *search, uint32_t node, int square, int tiles);

/* A path of so many tiles has reached a square, and spells a node. */
INLINE void arrive(Search *search, uint32_t node, int square, int tiles) {
    search->path[tiles - 1] = square;
    if (is_wanted(search, node)) {
        touch(search, node)->is_settled = true;
        keep_path(search->space, node, search->path, tiles);
        prune(search, node);
    }
    if (open_codes(search, node) & search->grid.squares.items[square].near)
        extend(search, node, square, tiles);
}

static void step_on_wildcard(Search *search, uint32_t node, uint32_t codes, int square, int tiles) {
    const Node here = search->trie->nodes[node];
    for (uint32_t left = codes & ~BIT(RARE); left; left &= left - 1)
        arrive(search, child_after(here, BIT(__builtin_ctz(left)) - 1), square, tiles);
    if (codes & BIT(RARE))
        for (uint32_t child = child_after(here, BIT(RARE) - 1); child < children_end(search->trie, node);
             child++) {
            count_steps(search->space->task, 1);
            arrive(search, child, square, tiles);
        }
}

/* Add a square to a path. Its tile starts with one of `codes`, which are some of the node's. */
INLINE void step(Search *search, uint32_t node, uint32_t codes, int square, int tiles) {
    const Tile *tile = &search->grid.squares.items[square].tile;
    if (is_wild(tile)) {
        step_on_wildcard(search, node, codes, square, tiles + 1);
        return;
    }
    for (int place = 0; place < tile->length; place++)
        node = child_of(search->trie, node, tile->letters[place], tile->codes[place]);
    if (node != NOWHERE) arrive(search, node, square, tiles + 1);
}

static void extend(Search *search, uint32_t node, int square, int tiles) {
    count_steps(search->space->task, 1);
    if (++touch(search, node)->visits > search->max_visits) {
        defer(search, node);
        prune(search, node);
        return;
    }
    uint32_t *starts = search->grid.starts.items, own = starts[square], codes = open_codes(search, node);
    starts[square] = 0; /* no tile twice */
    for (unsigned ways = ways_on(&search->grid, square, codes); ways; ways &= ways - 1)
        step(search, node, codes, square + search->grid.around[__builtin_ctz(ways)], tiles);
    starts[square] = own;
}

/* Find each word's first path. One first letter at a time keeps the trie in the processor's cache. */
static void search_first_paths(Workspace *space) {
    const Grid *grid = &space->grid;
    uint32_t max_visits = VISITS_PER_TILE * grid->rows * grid->columns + SPARE_VISITS;
    Search search = {space, space->trie, *grid, space->progress, max_visits, {0}};
    for (int code = 0; code <= RARE; code++) {
        for (size_t square = 0; square < grid->starts.count; square++)
            if (grid->starts.items[square] & BIT(code) && open_codes(&search, ROOT) & BIT(code))
                step(&search, ROOT, BIT(code), square, 0);
        count_steps(space->task, grid->starts.count / 16);
    }
}
