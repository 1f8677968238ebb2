/* Answering many lines, each a board. It may run in a thread that sees neither Ctrl-C nor the timeout, so it
 * declines a board that takes long, and comes back after a while with the lines that it has done. */
#pragma once
#include "line.h"
#include "print.h"

enum { CHECKS_PER_CALL = 2, CHECKS_PER_BOARD = 4, TEXT_PER_CALL = 1 << 22 };

typedef enum { SCORES, WORDS, JSON } View;

typedef struct {
    bool is_answered;
    int64_t score;
    size_t text_end; /* it starts where the line before ends */
} Answer;

typedef struct {
    Task task; /* first, so that `count_check` can find the rest */
    int checks, board_checks;
    Question question;
    Format format;
    View view;
    Py_ssize_t top; /* how many of the best words to show, or 0 for all in order */
    PyObject *lines; /* a tuple, so that nothing changes once the GIL is let go */
    Answer *answers;
    Py_ssize_t done;
} Batch;

static bool count_check(Task *task) {
    Batch *batch = (Batch *)task;
    batch->checks++;
    return ++batch->board_checks <= CHECKS_PER_BOARD;
}

static void answer_board(Question *question, View view, size_t top) {
    if (view == JSON) find_paths(question);
    else if (view == WORDS || !question->worths.by_letters) find_words(question);
    else find_score(question);
    if (!question->worths.by_letters && view != WORDS)
        question->score = total_points(&question->worths, question->space);
    if (top && view != SCORES) keep_best(&question->worths, question->space, top);
    if (view == JSON) print_json(question);
    if (view == WORDS) print_words(question);
}

static void answer_lines(void *subject) {
    Batch *batch = subject;
    Question *question = &batch->question;
    Workspace *space = question->space;
    while (batch->done < PyTuple_GET_SIZE(batch->lines) && batch->checks < CHECKS_PER_CALL &&
           space->text.count < TEXT_PER_CALL) {
        PyObject *line = PyTuple_GET_ITEM(batch->lines, batch->done);
        Answer *answer = &batch->answers[batch->done++];
        *answer = (Answer){.text_end = space->text.count}; /* as it stays if this gives up */
        batch->board_checks = 0;
        if (!PyUnicode_CheckExact(line) || !read_line(&question->board, text_of(line), &batch->format))
            continue;
        if (question->through_row > question->board.rows ||
            question->through_column > question->board.columns)
            continue;
        if (question->worths.ask && !has_one_worth(&question->worths, &question->board)) continue;
        answer_board(question, batch->view, batch->top);
        *answer = (Answer){space->unresolved.count == 0, question->score, space->text.count};
    }
}
