/* Tracing one deferred word. Like trace.py, it takes a step only if the rest could be spelt were tiles
 * reusable, and only while the unused letters suffice. A word that still takes long is left unresolved, for
 * trace.py. */
#pragma once
#include "workspace.h"

enum { STEPS_PER_TRACE = 1 << 14 };

typedef enum { TRACED, ABSENT, UNRESOLVED } Traced;

typedef struct {
    Workspace *space;
    int wildcards;
    uint64_t number; /* of this trace: any older lookahead is out of date */

    Py_UCS4 word[MAX_LETTERS];
    int length;
    int kinds[MAX_LETTERS];   /* by place: the first place with the same letter */
    int lacking[MAX_LETTERS]; /* by kind: how many more the rest of the word needs than the free tiles have */
    int spare_wildcards;      /* those that no lacking letter needs */

    int target, path[MAX_LETTERS], tiles;
    long steps_left;
} Tracer;

static int compare_supplies(const void *first, const void *second) {
    const Supply *a = first, *b = second;
    return (int)a->letter - (int)b->letter;
}

/* Count each letter of the board, into `supplies` in order. Return the number of wildcards. */
static int count_letters(Workspace *space) {
    space->supplies.count = 0;
    RESERVE(space->task, space->supplies, space->grid.squares.count * MAX_TILE_LETTERS);
    Supply *supplies = space->supplies.items;
    size_t letters = 0, kinds = 0;
    int wildcards = 0;
    for (size_t square = 0; square < space->grid.squares.count; square++) {
        const Tile *tile = &space->grid.squares.items[square].tile;
        if (is_wild(tile)) wildcards++;
        for (int place = 0; place < tile->length; place++)
            supplies[letters++] = (Supply){tile->letters[place], 1};
    }
    qsort(supplies, letters, sizeof(Supply), compare_supplies);
    for (size_t next = 0; next < letters; next++)
        if (kinds > 0 && supplies[kinds - 1].letter == supplies[next].letter) supplies[kinds - 1].count++;
        else supplies[kinds++] = supplies[next];
    space->supplies.count = kinds;
    return wildcards;
}

/* Count the letters of each region that holes cut off, since no word is longer than its region. */
static void measure_regions(Workspace *space) {
    const Square *squares = space->grid.squares.items;
    FILL_WITH_ZEROS(space->task, space->region_letters, space->grid.squares.count);
    int *region_letters = space->region_letters.items;
    for (size_t first = 0; first < space->grid.squares.count; first++) {
        if (is_hole(&squares[first].tile) || region_letters[first] > 0) continue;
        int letters = region_letters[first] = squares[first].tile.length;
        space->region.count = 0;
        APPEND(space->task, space->region, first);
        for (size_t next = 0; next < space->region.count; next++)
            for (int way = 0; way < 8; way++) {
                int square = space->region.items[next] + space->grid.around[way];
                if (is_hole(&squares[square].tile) || region_letters[square] > 0) continue;
                letters += region_letters[square] = squares[square].tile.length;
                APPEND(space->task, space->region, square);
            }
        for (size_t next = 0; next < space->region.count; next++)
            region_letters[space->region.items[next]] = letters;
    }
}

static Tracer new_tracer(Workspace *space) {
    FILL_WITH_ZEROS(space->task, space->lookaheads, space->grid.squares.count);
    measure_regions(space);
    return (Tracer){.space = space, .wildcards = count_letters(space)};
}

/* Prepare to trace a word. Return false if the board has too few of its letters. */
static bool take_word(Tracer *tracer, uint32_t node) {
    const Workspace *space = tracer->space;
    tracer->length = word_letters(space->trie->nodes[node]);
    for (int place = tracer->length - 1; place >= 0; place--, node = space->trie->parents[node])
        tracer->word[place] = space->trie->letters[node];
    tracer->spare_wildcards = tracer->wildcards;
    for (int place = 0; place < tracer->length; place++) {
        int kind = 0;
        while (tracer->word[kind] != tracer->word[place]) kind++;
        tracer->kinds[place] = kind;
        if (kind == place) {
            Supply wanted = {tracer->word[place], 0};
            const Supply *supply = bsearch(&wanted, space->supplies.items, space->supplies.count,
                                           sizeof(Supply), compare_supplies);
            tracer->lacking[kind] = supply ? -supply->count : 0;
        }
        if (++tracer->lacking[kind] > 0) tracer->spare_wildcards--;
    }
    count_steps(space->task, tracer->length);
    return tracer->spare_wildcards >= 0;
}

INLINE bool fits(const Tracer *tracer, const Tile *tile, int place) {
    if (is_hole(tile) || place + tile->length > tracer->length) return false;
    for (int letter = 0; letter < tile->length && !is_wild(tile); letter++)
        if (tile->letters[letter] != tracer->word[place + letter]) return false;
    return true;
}

/* Whether the word from this place on could be spelt from this square, if tiles could be used twice. */
static bool could_finish(Tracer *tracer, int square, int place, bool by_target) {
    const Grid *grid = &tracer->space->grid;
    const Square *here = &grid->squares.items[square];
    if (!fits(tracer, &here->tile, place)) return false;
    int next = place + here->tile.length;
    if (square == tracer->target) by_target = false;
    if (by_target && steps_between(here, &grid->squares.items[tracer->target]) > tracer->length - next)
        return false;
    if (next == tracer->length) return true;

    Lookahead *lookahead = &tracer->space->lookaheads.items[square];
    if (lookahead->trace_number != tracer->number) *lookahead = (Lookahead){.trace_number = tracer->number};
    uint64_t *asked = by_target ? &lookahead->asked_by_target : &lookahead->asked;
    uint64_t *could = by_target ? &lookahead->could_by_target : &lookahead->could;
    uint64_t bit = (uint64_t)1 << place;
    if (!(*asked & bit)) {
        count_steps(tracer->space->task, 1);
        *asked |= bit;
        for (int way = 0; way < 8 && !(*could & bit); way++)
            if (could_finish(tracer, square + grid->around[way], next, by_target)) *could |= bit;
    }
    return *could & bit;
}

/* Try to spell the word from this place on, starting at a square. A path that is found stays in `path`. */
static bool trace_from(Tracer *tracer, int square, int place, bool by_target) {
    Grid *grid = &tracer->space->grid;
    const Tile *tile = &grid->squares.items[square].tile;
    uint32_t own = grid->starts.items[square];
    if (!own || !could_finish(tracer, square, place, by_target)) return false;
    int *lacking = &tracer->lacking[tracer->kinds[place]];
    bool takes_spare = is_wild(tile) && *lacking <= 0;
    if ((takes_spare && tracer->spare_wildcards == 0) || --tracer->steps_left < 0) return false;

    count_steps(tracer->space->task, 1);
    tracer->path[tracer->tiles++] = square;
    grid->starts.items[square] = 0; /* no tile twice */
    if (is_wild(tile)) --*lacking;
    if (takes_spare) tracer->spare_wildcards--;
    int next = place + tile->length;
    bool is_found = next == tracer->length;
    for (int way = 0; way < 8 && !is_found; way++)
        is_found =
            trace_from(tracer, square + grid->around[way], next, by_target && square != tracer->target);
    if (takes_spare) tracer->spare_wildcards++;
    if (is_wild(tile)) ++*lacking;
    grid->starts.items[square] = own;
    if (!is_found) tracer->tiles--;
    return is_found;
}

/* The word's first path in row order, or its first through a target. */
static Traced trace(Tracer *tracer, int target) {
    const Grid *grid = &tracer->space->grid;
    Window window = target == NO_TARGET ? whole(grid) : within(grid, tracer->length - 1, target);
    tracer->number++;
    tracer->target = target;
    tracer->tiles = 0;
    tracer->steps_left = STEPS_PER_TRACE;
    for (int row = window.top; row <= window.bottom; row++) {
        count_steps(tracer->space->task, window.right - window.left + 1);
        for (int column = window.left; column <= window.right; column++) {
            int square = square_at(grid, row, column);
            if (tracer->space->region_letters.items[square] < tracer->length) continue;
            if (trace_from(tracer, square, 0, target != NO_TARGET)) return TRACED;
        }
    }
    return tracer->steps_left < 0 ? UNRESOLVED : ABSENT;
}

static bool fits_anywhere(const Tracer *tracer, int square) {
    for (int place = 0; place < tracer->length; place++)
        if (fits(tracer, &tracer->space->grid.squares.items[square].tile, place)) return true;
    return false;
}

static void trace_deferred(Workspace *space, const long *points) {
    if (space->deferred.count == 0) return;
    Tracer tracer = new_tracer(space);
    for (size_t next = 0; next < space->deferred.count; next++) {
        uint32_t node = space->deferred.items[next];
        if (!points[word_letters(space->trie->nodes[node])] || !take_word(&tracer, node)) continue;
        if (space->target != NO_TARGET && !fits_anywhere(&tracer, space->target)) continue;
        Traced traced = trace(&tracer, space->target);
        if (traced == TRACED) keep_path(space, node, tracer.path, tracer.tiles);
        if (traced == UNRESOLVED) APPEND(space->task, space->unresolved, space->trie->numbers[node]);
    }
}

/* Note in `last_words` each square that the word can use. False if it is unresolved. */
static bool trace_every_square(Tracer *tracer, uint32_t node) {
    uint32_t *last_words = tracer->space->last_words.items;
    for (size_t square = 0; square < tracer->space->grid.squares.count; square++) {
        count_steps(tracer->space->task, 1);
        if (last_words[square] == node || !fits_anywhere(tracer, square)) continue;
        Traced traced = trace(tracer, square);
        if (traced == UNRESOLVED) return false;
        for (int place = 0; place < tracer->tiles; place++) last_words[tracer->path[place]] = node;
    }
    return true;
}

static void add_heat_of_deferred(Workspace *space) {
    if (space->deferred.count == 0) return;
    Tracer tracer = new_tracer(space);
    for (size_t next = 0; next < space->deferred.count; next++) {
        uint32_t node = space->deferred.items[next];
        if (!take_word(&tracer, node)) continue;
        if (!trace_every_square(&tracer, node)) {
            APPEND(space->task, space->unresolved, space->trie->numbers[node]);
            continue;
        }
        for (size_t square = 0; square < space->grid.squares.count; square++)
            if (space->last_words.items[square] == node)
                space->heat.items[space->grid.squares.items[square].cell]++;
    }
}
