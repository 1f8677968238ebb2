/* The questions about one board, each put to the quickest search that can answer it. */
#pragma once
#include "every.h"
#include "search.h"
#include "trace.h"
#include "worth.h"

typedef struct {
    Workspace *space;
    Board board;
    int through_row, through_column; /* from 1; 0 if a path need pass no tile */
    long points[MAX_LETTERS + 1];    /* by letters. A word that is worth none does not count */
    Worths worths;                   /* for a batch */
    int64_t score;
    size_t word_count;
} Question;

static void add_to_score(Question *question, int letters) {
    question->score += question->points[letters];
    if (question->points[letters] > 0) question->word_count++;
}

/* Put the words that count in `found`, with their `paths`, except any that are `unresolved`. */
static void find_paths(Question *question) {
    Workspace *space = question->space;
    reset(space);
    lay_out(&space->grid, &question->board, space->task);
    if (question->through_row == 0) {
        space->target = NO_TARGET;
        search_first_paths(space);
    } else {
        space->target = square_at(&space->grid, question->through_row - 1, question->through_column - 1);
        search_every_path(space, within(&space->grid, space->trie->longest, space->target),
                          keep_first_through);
    }
    trace_deferred(space, question->points);
    list_found(space, space->paths.count);
    question->score = question->word_count = 0;
    for (size_t next = 0; next < space->found.count; next++) {
        uint32_t number = space->found.items[next];
        int letters = space->trie->words.list.items[number].letters;
        if (question->points[letters] > 0) space->found.items[question->word_count] = number;
        add_to_score(question, letters);
    }
    space->found.count = question->word_count;
}

static bool found_quickly(Question *question) {
    Workspace *space = question->space;
    if (question->through_row != 0 || !suits_quick(&question->board)) return false;
    reset(space);
    bool is_done = search_quickly(space->quick, &question->board);
    count_steps(space->task, space->quick->step_count / 4);
    return is_done;
}

/* Put the words that count in `found`, perhaps without their paths. */
static void find_words(Question *question) {
    if (!found_quickly(question)) {
        find_paths(question);
        return;
    }
    Workspace *space = question->space;
    const Quick *quick = space->quick;
    RESERVE(space->task, space->found, quick->word_count);
    for (const uint32_t *node = quick->words; node < quick->words + quick->word_count; node++)
        if (question->points[word_letters(space->trie->nodes[*node])] > 0)
            mark_found(space, space->trie->numbers[*node]);
    list_found(space, quick->word_count);
}

/* Set the `score` and `word_count`, perhaps without listing the words. */
static void find_score(Question *question) {
    if (!found_quickly(question)) {
        find_paths(question);
        return;
    }
    const Quick *quick = question->space->quick;
    question->score = question->word_count = 0;
    for (const uint32_t *node = quick->words; node < quick->words + quick->word_count; node++)
        add_to_score(question, word_letters(quick->nodes[*node]));
}

/* Put in `heat` how many of the trie's words can use each cell, but for any that are `unresolved`. */
static void find_heat(Question *question) {
    Workspace *space = question->space;
    reset(space);
    lay_out(&space->grid, &question->board, space->task);
    FILL_WITH_ZEROS(space->task, space->heat, cell_count(&question->board));
    FILL_WITH_ZEROS(space->task, space->last_words, space->grid.squares.count);
    search_every_path(space, whole(&space->grid), add_heat_of_paths);
    add_heat_of_deferred(space);
}
