/* The search of every path, for the heat map and for paths through a tile.
 *
 * It walks the trie, not the board, and carries to each prefix all the paths that spell it, in row order.
 * So it sees a word's paths together, and sees that a prefix has too many before it goes any deeper. */
#pragma once
#include "workspace.h"

/* A callback for a word and its paths: the trails from `first` on. Some may end inside a tile. */
typedef void OnWord(Workspace *space, uint32_t node, size_t first);

typedef struct {
    Workspace *space;
    OnWord *on_word;
    size_t max_visits; /* the most paths for one prefix */
} Walk;

INLINE bool is_whole(const Workspace *space, const Trail *trail) {
    return trail->letters == space->grid.squares.items[trail->square].tile.length;
}

INLINE bool passes(const Trail *trails, const Trail *trail, int square) {
    for (; trail->square != square; trail = &trails[trail->before])
        if (trail->tiles == 1) return false;
    return true;
}

/* Add a trail, if the next letter of its last tile can be this one. There must be room for it. */
INLINE void add_trail(Workspace *space, Trail trail, Py_UCS4 letter) {
    const Square *square = &space->grid.squares.items[trail.square];
    if (square->tile.letters[trail.letters] != letter && !is_wild(&square->tile)) return;
    trail.letters++;
    trail.next = trail.letters < square->tile.length ? BIT(square->tile.codes[trail.letters]) : square->near;
    space->trails.items[space->trails.count++] = trail;
}

/* Add each way for a trail to spell one letter more. */
INLINE void lengthen(Workspace *space, uint32_t number, Py_UCS4 letter, uint32_t code_bit) {
    RESERVE(space->task, space->trails, 8);
    const Trail *trail = &space->trails.items[number];
    if (!is_whole(space, trail)) {
        add_trail(space, *trail, letter);
        return;
    }
    for (unsigned ways = ways_on(&space->grid, trail->square, code_bit); ways; ways &= ways - 1) {
        int square = trail->square + space->grid.around[__builtin_ctz(ways)];
        if (!passes(space->trails.items, trail, square))
            add_trail(space, (Trail){.before = number, .square = square, .tiles = trail->tiles + 1}, letter);
    }
}

static void defer_all(Workspace *space, uint32_t node) {
    count_steps(space->task, 1);
    if (word_letters(space->trie->nodes[node])) APPEND(space->task, space->deferred, node);
    for (uint32_t child = first_child(space->trie->nodes[node]); child < children_end(space->trie, node);
         child++)
        defer_all(space, child);
}

/* Visit the words under a node, which the trails from `first` on spell, and then drop those trails. */
static void walk_from(const Walk *walk, uint32_t node, size_t first) {
    Workspace *space = walk->space;
    const Trie *trie = space->trie;
    const size_t end = space->trails.count;
    if (end - first > walk->max_visits) {
        defer_all(space, node);
    } else if (end > first) {
        if (word_letters(trie->nodes[node])) walk->on_word(space, node, first);
        for (uint32_t child = first_child(trie->nodes[node]); child < children_end(trie, node); child++) {
            uint32_t code_bit = BIT(code_of(trie, trie->letters[child]));
            for (size_t number = first; number < end && space->trails.count - end <= walk->max_visits;
                 number++)
                if (space->trails.items[number].next & code_bit)
                    lengthen(space, number, trie->letters[child], code_bit);
            count_steps(space->task, end - first);
            walk_from(walk, child, end);
        }
    }
    space->trails.count = first;
}

/* Give `on_word` each word with all its paths that start in the window. */
static void search_every_path(Workspace *space, Window window, OnWord *on_word) {
    const Trie *trie = space->trie;
    size_t tiles = (size_t)(window.bottom - window.top + 1) * (window.right - window.left + 1);
    Walk walk = {space, on_word, VISITS_PER_TILE * tiles + SPARE_VISITS};
    for (uint32_t child = first_child(trie->nodes[ROOT]); child < children_end(trie, ROOT); child++) {
        space->trails.count = 0;
        RESERVE(space->task, space->trails, tiles);
        for (int row = window.top; row <= window.bottom; row++)
            for (int column = window.left; column <= window.right; column++) {
                int square = square_at(&space->grid, row, column);
                add_trail(space, (Trail){.square = square, .tiles = 1}, trie->letters[child]);
            }
        count_steps(space->task, tiles);
        walk_from(&walk, child, 0);
    }
}

static void keep_first_through(Workspace *space, uint32_t node, size_t first) {
    const Trail *trails = space->trails.items;
    for (const Trail *trail = trails + first; trail < trails + space->trails.count; trail++)
        if (is_whole(space, trail) && passes(trails, trail, space->target)) {
            int path[MAX_LETTERS], tiles = trail->tiles;
            for (int place = tiles - 1; place >= 0; place--, trail = &trails[trail->before])
                path[place] = trail->square;
            keep_path(space, node, path, tiles);
            return;
        }
}

INLINE void add_heat(Workspace *space, uint32_t node, int square) {
    if (space->last_words.items[square] == node) return;
    space->last_words.items[square] = node;
    space->heat.items[space->grid.squares.items[square].cell]++;
}

static void add_heat_of_paths(Workspace *space, uint32_t node, size_t first) {
    const Trail *trails = space->trails.items;
    for (const Trail *last = trails + first; last < trails + space->trails.count; last++) {
        const Trail *trail = last;
        if (!is_whole(space, last)) continue;
        for (int left = last->tiles; left > 0; left--, trail = &trails[trail->before])
            add_heat(space, node, trail->square);
    }
}
