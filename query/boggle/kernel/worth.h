/* Words that are not scored by their length alone, or that are ranked. Python holds both rules, and is asked
 * about each word when a batch first finds it. */
#pragma once
#include "workspace.h"

typedef enum { POINTS, POINTS_ON_QU, COMMONNESS, FIGURES } Figure;

typedef struct {
    PyObject *ask;   /* Given a word and the number of a figure, it returns that figure, from 0 up. */
    int64_t *known;  /* figure by figure, that of each word plus one, so that 0 is not yet known */
    const long *by_letters; /* the points, unless they are to be asked for */
    bool has_qu;     /* whether the board in hand has a Qu tile */
    bool is_asking;  /* whether this thread holds the GIL */
    PyGILState_STATE gil;
} Worths;

/* Return whether all of a word's paths on this board use the same tiles, and so are worth the same. */
static bool has_one_worth(Worths *worths, const Board *board) {
    bool has_plain_q = worths->has_qu = false;
    for (const Tile *tile = board->tiles; tile < board->tiles + cell_count(board); tile++) {
        bool is_q = tile->length > 0 && tile->letters[0] == 'q';
        if (is_q && tile->length == 2 && tile->letters[1] == 'u') worths->has_qu = true;
        else if (tile->length > 1 || is_wild(tile)) return false;
        else has_plain_q |= is_q;
    }
    return !(worths->has_qu && has_plain_q);
}

/* Ask Python. The GIL is kept until `stop_asking`, since taking it for each word makes threads wait. */
static int64_t ask_figure(Worths *worths, const Word *word, Figure figure) {
    if (!worths->is_asking) worths->gil = PyGILState_Ensure();
    worths->is_asking = true;
    Py_ssize_t size = word->word_size;
    PyObject *answer = PyObject_CallFunction(worths->ask, "s#i", word->line, size, figure);
    int64_t number = answer ? PyLong_AsLongLong(answer) : -1;
    Py_XDECREF(answer);
    return number < INT64_MAX ? number : -1;
}

static void stop_asking(Worths *worths) {
    if (worths->is_asking) PyGILState_Release(worths->gil);
    worths->is_asking = false;
}

/* Return one of a word's figures. If Python raises an exception, that is left set, and the work stops. */
INLINE int64_t figure_of(Worths *worths, const Workspace *space, uint32_t number, Figure figure) {
    int64_t *place = &worths->known[figure * space->trie->words.list.count + number];
    int64_t known = __atomic_load_n(place, __ATOMIC_RELAXED);
    if (known == 0) {
        known = 1 + ask_figure(worths, &space->trie->words.list.items[number], figure);
        if (known <= 0) {
            stop_asking(worths);
            give_up(space->task, STOPPED);
        }
        __atomic_store_n(place, known, __ATOMIC_RELAXED);
    }
    return known - 1;
}

INLINE int64_t points_of(Worths *worths, const Workspace *space, uint32_t number) {
    const Word *word = &space->trie->words.list.items[number];
    if (worths->by_letters) return worths->by_letters[word->letters];
    return figure_of(worths, space, number, worths->has_qu && word->has_q ? POINTS_ON_QU : POINTS);
}

static int64_t total_points(Worths *worths, const Workspace *space) {
    int64_t total = 0;
    for (size_t next = 0; next < space->found.count; next++)
        total += points_of(worths, space, space->found.items[next]);
    stop_asking(worths);
    return total;
}

/* Order by Python's figures, the greatest first, and then as the words are listed. */
static int compare_ranked(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    if (a->points != b->points) return a->points > b->points ? -1 : 1;
    if (a->commonness != b->commonness) return a->commonness > b->commonness ? -1 : 1;
    return a->number < b->number ? -1 : 1;
}

/* Move to the front so many words of the most points, with any that tie, and return how many that is. */
static size_t gather_contenders(Ranked *ranked, size_t length, size_t count) {
    size_t gathered = 0;
    while (gathered < count) {
        int64_t most = 0;
        for (size_t next = gathered; next < length; next++) most = Py_MAX(most, ranked[next].points);
        for (size_t next = gathered; next < length; next++) {
            Ranked word = ranked[next];
            if (word.points == most) ranked[next] = ranked[gathered], ranked[gathered++] = word;
        }
    }
    return gathered;
}

/* Leave in `found` only so many of its best words, the best first. Commonness is slow to look up, so only
 * the contenders are asked for theirs. */
static void keep_best(Worths *worths, Workspace *space, size_t count) {
    uint32_t *found = space->found.items;
    if ((count = Py_MIN(count, space->found.count)) == 0) return;
    FILL_WITH_ZEROS(space->task, space->ranked, space->found.count);
    Ranked *ranked = space->ranked.items;
    for (size_t next = 0; next < space->found.count; next++)
        ranked[next] = (Ranked){points_of(worths, space, found[next]), 0, found[next]};
    size_t contenders = gather_contenders(ranked, space->found.count, count);
    for (size_t next = 0; next < contenders; next++)
        ranked[next].commonness = figure_of(worths, space, ranked[next].number, COMMONNESS);
    stop_asking(worths);
    qsort(ranked, contenders, sizeof(Ranked), compare_ranked);
    for (size_t next = 0; next < count; next++) found[next] = ranked[next].number;
    space->found.count = count;
}
