/* The kernel as Python sees it: _kernel.pyi describes each method, and docs/kernel.md the whole.
 * search.py is the specification, and whatever is declined here, Python answers. */
#define PY_SSIZE_T_CLEAN
#include "batch.h"

typedef struct {
    PyObject_HEAD
    Trie trie;
    Workspace *spares; /* only touched with the GIL held */
} TrieObject;

/* Work without the GIL */

typedef struct {
    Task task; /* first, so that `ask_python` can find the rest */
    PyObject *check;
    PyThreadState *thread;
} Watch;

static bool ask_python(Task *task) {
    Watch *watch = (Watch *)task;
    PyEval_RestoreThread(watch->thread);
    PyObject *result = PyErr_CheckSignals() < 0 ? NULL : PyObject_CallNoArgs(watch->check);
    bool may_go_on = result != NULL;
    Py_XDECREF(result);
    watch->thread = PyEval_SaveThread();
    return may_go_on;
}

static Watch watching(PyObject *check) { return (Watch){.task.may_go_on = ask_python, .check = check}; }

/* Run work without the GIL. Return false, with an exception set, unless it finishes. */
static bool run_watched(Watch *watch, void (*work)(void *), void *subject) {
    watch->thread = PyEval_SaveThread();
    Outcome outcome = attempt(&watch->task, work, subject);
    PyEval_RestoreThread(watch->thread);
    if (outcome == OUT_OF_MEMORY) PyErr_NoMemory();
    if (outcome == BAD_WORDS) PyErr_SetString(PyExc_ValueError, "the list of words is damaged, or too long");
    return outcome == FINISHED;
}

static Workspace *borrow_workspace(TrieObject *self, Task *task) {
    Workspace *space = self->spares ? self->spares : calloc(1, sizeof(Workspace));
    if (!space) return (Workspace *)PyErr_NoMemory();
    self->spares = space->next_spare;
    space->trie = &self->trie;
    space->task = task;
    return space;
}

static void return_workspace(TrieObject *self, Workspace *space) {
    space->next_spare = self->spares;
    self->spares = space;
}

/* Loading */

typedef struct {
    Watch watch;
    Trie *trie;
    Span *pages, left_out;
    size_t page_count;
    Words unwanted;
} Loading;

static void load(void *subject) {
    Loading *loading = subject;
    Task *task = &loading->watch.task;
    read_words(&loading->trie->words, loading->pages, loading->page_count, task);
    read_words(&loading->unwanted, &loading->left_out, 1, task);
    leave_out(&loading->trie->words, &loading->unwanted);
    build_trie(loading->trie, task);
}

static bool read_span(PyObject *string, Span *span) {
    Py_ssize_t size = 0;
    span->bytes = PyUnicode_AsUTF8AndSize(string, &size);
    span->size = size;
    return span->bytes != NULL;
}

static PyObject *trie_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *pages, *left_out, *check;
    if (!PyArg_ParseTuple(args, "O!UO", &PyTuple_Type, &pages, &left_out, &check)) return NULL;
    TrieObject *self = (TrieObject *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    Loading loading = {watching(check), &self->trie, .page_count = PyTuple_GET_SIZE(pages)};
    if (!(loading.pages = PyMem_New(Span, loading.page_count))) PyErr_NoMemory();
    bool is_read = loading.pages && read_span(left_out, &loading.left_out);
    for (size_t page = 0; is_read && page < loading.page_count; page++)
        is_read = read_span(PyTuple_GET_ITEM(pages, page), &loading.pages[page]);
    if (!is_read || !run_watched(&loading.watch, load, &loading)) Py_CLEAR(self);
    free_words(&loading.unwanted);
    PyMem_Free(loading.pages);
    return (PyObject *)self;
}

static void trie_dealloc(TrieObject *self) {
    while (self->spares) free_workspace(borrow_workspace(self, NULL));
    free_trie(&self->trie);
    Py_TYPE(self)->tp_free(self);
}

/* Reading a question */

static bool refuse(const char *why) {
    PyErr_SetString(PyExc_ValueError, why);
    return false;
}

static bool read_points(Question *question, PyObject *given) {
    for (int letters = 0; letters <= MAX_LETTERS; letters++) {
        PyObject *item = PySequence_GetItem(given, letters);
        if (!item) return false;
        long points = question->points[letters] = PyLong_AsLong(item);
        Py_DECREF(item);
        if (PyErr_Occurred()) return false;
        if (points < 0 || points > INT32_MAX) return refuse("those points are out of range");
    }
    return true;
}

static bool read_through(Question *question, PyObject *place) {
    if (place == Py_None) return true;
    if (!PyArg_Parse(place, "(ii)", &question->through_row, &question->through_column)) return false;
    return (question->through_row > 0 && question->through_column > 0) || refuse("there is no such tile");
}

/* Read a list of tiles into the board. The caller frees its tiles, whatever the result. */
static bool read_board(Question *question, PyObject *tiles, const Trie *trie) {
    Board *board = &question->board;
    Py_ssize_t count = PyList_GET_SIZE(tiles);
    if (board->rows < 1 || count < 1 || count > MAX_TILES || (int64_t)board->rows * board->columns != count)
        return refuse("the tiles do not fill the board");
    if (question->through_row > board->rows || question->through_column > board->columns)
        return refuse("there is no such tile");
    if (!(board->tiles = PyMem_Calloc(count, sizeof(Tile)))) {
        PyErr_NoMemory();
        return false;
    }
    for (Py_ssize_t cell = 0; cell < count; cell++) {
        PyObject *tile = PyList_GET_ITEM(tiles, cell);
        if (!PyUnicode_Check(tile)) return refuse("a tile is not text");
        for (Py_ssize_t place = 0; place < PyUnicode_GET_LENGTH(tile); place++)
            if (!add_letter(&board->tiles[cell], PyUnicode_READ_CHAR(tile, place), trie))
                return refuse("that is no tile");
    }
    return true;
}

/* Giving an answer */

typedef PyObject *ItemMaker(const void *subject, size_t place);

static PyObject *list_of(size_t count, ItemMaker *item_at, const void *subject) {
    PyObject *list = PyList_New(count);
    for (size_t place = 0; list && place < count; place++) {
        PyObject *item = item_at(subject, place);
        if (item) PyList_SET_ITEM(list, place, item);
        else Py_CLEAR(list);
    }
    return list;
}

static PyObject *string_of(Span span) { return PyUnicode_DecodeUTF8(span.bytes, span.size, NULL); }

static const Word *word_at(const Workspace *space, uint32_t number) {
    return &space->trie->words.list.items[number];
}

static PyObject *word_string(const Word *word) { return string_of((Span){word->line, word->word_size}); }

static PyObject *found_word(const void *subject, size_t place) {
    const Workspace *space = subject;
    return word_string(word_at(space, space->found.items[place]));
}

static PyObject *found_spelling(const void *subject, size_t place) {
    const Workspace *space = subject;
    return string_of(spelling_of(word_at(space, space->found.items[place])));
}

static PyObject *unresolved_word(const void *subject, size_t place) {
    const Workspace *space = subject;
    return word_string(word_at(space, space->unresolved.items[place]));
}

static PyObject *found_path_start(const void *subject, size_t place) {
    const Workspace *space = subject;
    return PyLong_FromLong(space->path_starts[space->found.items[place]]);
}

static PyObject *cell_heat(const void *subject, size_t cell) {
    const Workspace *space = subject;
    return PyLong_FromLong(space->heat.items[cell]);
}

static bool any_is_respelt(const Workspace *space) {
    for (size_t place = 0; place < space->found.count; place++)
        if (word_at(space, space->found.items[place])->spelling_start > 0) return true;
    return false;
}

static PyObject *paths_answer(const Question *question) {
    const Workspace *space = question->space;
    size_t count = space->found.count;
    PyObject *words = list_of(count, found_word, space);
    return Py_BuildValue(
        "NNNNN", words, any_is_respelt(space) ? list_of(count, found_spelling, space) : Py_XNewRef(words),
        PyBytes_FromStringAndSize((const char *)space->paths.items, space->paths.count * sizeof(uint32_t)),
        list_of(count, found_path_start, space), list_of(space->unresolved.count, unresolved_word, space));
}

static PyObject *tally_answer(const Question *question) {
    if (question->space->unresolved.count > 0) Py_RETURN_NONE;
    return Py_BuildValue("nL", (Py_ssize_t)question->word_count, (long long)question->score);
}

static PyObject *heat_answer(const Question *question) {
    const Workspace *space = question->space;
    return Py_BuildValue("NN", list_of(space->heat.count, cell_heat, space),
                         list_of(space->unresolved.count, unresolved_word, space));
}

static PyObject *line_answer(const void *subject, size_t place) {
    const Batch *batch = subject;
    const Answer *answer = &batch->answers[place];
    if (!answer->is_answered) Py_RETURN_NONE;
    if (batch->view == SCORES) return PyLong_FromLongLong(answer->score);
    size_t start = place > 0 ? answer[-1].text_end : 0;
    return string_of((Span){batch->question.space->text.items + start, answer->text_end - start});
}

/* The methods */

typedef struct {
    Question question;
    void (*find)(Question *);
} Asking;

static void run_find(void *subject) {
    Asking *asking = subject;
    asking->find(&asking->question);
}

static PyObject *ask(TrieObject *self, PyObject *args, void (*find)(Question *),
                     PyObject *(*answer)(const Question *)) {
    Asking asking = {.find = find};
    Question *question = &asking.question;
    PyObject *tiles, *check, *points = NULL, *through = Py_None, *result = NULL;
    if (!PyArg_ParseTuple(args, "O!(ii)O|OO", &PyList_Type, &tiles, &question->board.rows,
                          &question->board.columns, &check, &points, &through))
        return NULL;
    Watch watch = watching(check);
    if ((!points || read_points(question, points)) && read_through(question, through) &&
        read_board(question, tiles, &self->trie) && (question->space = borrow_workspace(self, &watch.task))) {
        if (run_watched(&watch, run_find, &asking)) result = answer(question);
        return_workspace(self, question->space);
    }
    PyMem_Free(question->board.tiles);
    return result;
}

static PyObject *trie_paths(TrieObject *self, PyObject *args) {
    return ask(self, args, find_paths, paths_answer);
}

static PyObject *trie_tally(TrieObject *self, PyObject *args) {
    return ask(self, args, find_score, tally_answer);
}

static PyObject *trie_heat(TrieObject *self, PyObject *args) {
    return ask(self, args, find_heat, heat_answer);
}

/* The table of a `new_worths` is freed with its capsule, whose context is how many words it is for. */
static void free_worths(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, "worths")); }

static PyObject *trie_new_worths(TrieObject *self, PyObject *unused) {
    size_t count = self->trie.words.list.count;
    int64_t *known = calloc(FIGURES * count + 1, sizeof(int64_t));
    PyObject *capsule = known ? PyCapsule_New(known, "worths", free_worths) : PyErr_NoMemory();
    if (capsule) PyCapsule_SetContext(capsule, (void *)count);
    else free(known);
    return capsule;
}

static bool read_worths(Batch *batch, PyObject *given) {
    PyObject *table;
    int has_values = false;
    Worths *worths = &batch->question.worths;
    worths->by_letters = batch->question.points;
    if (given == Py_None) return true;
    if (!PyTuple_Check(given)) return refuse("the worths are a tuple");
    if (!PyArg_ParseTuple(given, "OOpn", &worths->ask, &table, &has_values, &batch->top)) return false;
    if (has_values) worths->by_letters = NULL;
    if (!(worths->known = PyCapsule_GetPointer(table, "worths"))) return false;
    bool fits = (size_t)PyCapsule_GetContext(table) == batch->format.trie->words.list.count;
    return fits || refuse("that table is for other words");
}

static PyObject *answer_batch(TrieObject *self, PyObject *args, View view) {
    Tile tiles[MAX_LINE_TILES];
    Batch batch = {.task.may_go_on = count_check,
                   .question.board.tiles = tiles,
                   .format.trie = &self->trie,
                   .view = view};
    PyObject *readings, *points, *through, *worths = Py_None, *result = NULL;
    if (!PyArg_ParseTuple(args, "O!U(ii)pOO|O", &PyTuple_Type, &batch.lines, &readings, &batch.format.rows,
                          &batch.format.columns, &batch.format.qu, &points, &through, &worths) ||
        !read_points(&batch.question, points) || !read_through(&batch.question, through) ||
        !read_worths(&batch, worths))
        return NULL;
    batch.format.readings = text_of(readings);
    if (!(batch.answers = PyMem_New(Answer, PyTuple_GET_SIZE(batch.lines)))) return PyErr_NoMemory();
    if ((batch.question.space = borrow_workspace(self, &batch.task))) {
        Outcome outcome;
        batch.question.space->text.count = 0;
        Py_BEGIN_ALLOW_THREADS
        outcome = attempt(&batch.task, answer_lines, &batch);
        Py_END_ALLOW_THREADS
        if (outcome == OUT_OF_MEMORY) PyErr_NoMemory();
        if (!PyErr_Occurred()) result = list_of(batch.done, line_answer, &batch);
        return_workspace(self, batch.question.space);
    }
    PyMem_Free(batch.answers);
    return result;
}

static PyObject *trie_scores(TrieObject *self, PyObject *args) { return answer_batch(self, args, SCORES); }

static PyObject *trie_word_lines(TrieObject *self, PyObject *args) { return answer_batch(self, args, WORDS); }

static PyObject *trie_json_lines(TrieObject *self, PyObject *args) { return answer_batch(self, args, JSON); }

static PyMethodDef trie_methods[] = {
    {"paths", (PyCFunction)trie_paths, METH_VARARGS, NULL},
    {"tally", (PyCFunction)trie_tally, METH_VARARGS, NULL},
    {"heat", (PyCFunction)trie_heat, METH_VARARGS, NULL},
    {"new_worths", (PyCFunction)trie_new_worths, METH_NOARGS, NULL},
    {"scores", (PyCFunction)trie_scores, METH_VARARGS, NULL},
    {"word_lines", (PyCFunction)trie_word_lines, METH_VARARGS, NULL},
    {"json_lines", (PyCFunction)trie_json_lines, METH_VARARGS, NULL},
    {NULL},
};

static PyTypeObject trie_type = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "wordladder.query.boggle.kernel._kernel.Trie",
    .tp_basicsize = sizeof(TrieObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = trie_new,
    .tp_dealloc = (destructor)trie_dealloc,
    .tp_methods = trie_methods,
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_size = -1};

PyMODINIT_FUNC PyInit__kernel(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &trie_type) < 0) Py_CLEAR(module);
    return module;
}
