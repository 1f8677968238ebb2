/* The bulk scorer as Python sees it. search.py is the specification: whatever is declined here,
 * Python answers. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "line.h"
#include "score.h"

/* After this many steps a call returns what it has, so that Ctrl-C and timeouts are noticed. */
#define STEPS_PER_CALL (1L << 25)

typedef struct {
    PyObject_HEAD
    Trie trie;
} TrieObject;

static Text text_of(PyObject *string) {
    return (Text){PyUnicode_DATA(string), PyUnicode_KIND(string), PyUnicode_GET_LENGTH(string)};
}

static PyObject *trie_new(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    PyObject *packed, *alphabet;
    if (!PyArg_ParseTuple(args, "UU", &packed, &alphabet)) return NULL;
    TrieObject *self = (TrieObject *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    const char *fault = load_trie(&self->trie, text_of(packed), text_of(alphabet));
    if (!fault) return (PyObject *)self;
    Py_DECREF(self);
    return PyErr_Format(PyExc_ValueError, "%s", fault);
}

static void trie_dealloc(TrieObject *self) {
    free(self->trie.nodes);
    Py_TYPE(self)->tp_free(self);
}

static bool read_points(PyObject *given, long *points) {
    for (int letters = 0; letters <= MAX_LETTERS; letters++) {
        PyObject *item = PySequence_GetItem(given, letters);
        if (!item) return false;
        points[letters] = PyLong_AsLong(item);
        Py_DECREF(item);
    }
    return !PyErr_Occurred();
}

static PyObject *list_of(const int64_t *scores, Py_ssize_t count) {
    PyObject *list = PyList_New(count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *score = PyLong_FromLongLong(scores[i]);
        if (score) PyList_SET_ITEM(list, i, score);
        else Py_CLEAR(list);
    }
    return list;
}

static PyObject *trie_score(TrieObject *self, PyObject *args) {
    PyObject *given_lines, *given_points;
    Format format;
    long points[MAX_LETTERS + 1];
    if (!PyArg_ParseTuple(args, "Oy#Oiip", &given_lines, &format.codes, &format.code_count, &given_points,
                          &format.rows, &format.columns, &format.qu) || !read_points(given_points, points))
        return NULL;
    PyObject *lines = PySequence_Tuple(given_lines); /* so that nothing changes once the GIL is let go */
    if (!lines) return NULL;

    Py_ssize_t count = PyTuple_GET_SIZE(lines), done = 0;
    int64_t *scores = malloc((count + 1) * sizeof *scores);
    Search *search = new_search(&self->trie, points);
    if (scores && search) {
        Py_BEGIN_ALLOW_THREADS
        for (; done < count && search->step_count < STEPS_PER_CALL; done++) {
            PyObject *line = PyTuple_GET_ITEM(lines, done);
            Board board;
            bool taken = PyUnicode_CheckExact(line) && read_line(&board, text_of(line), &format);
            scores[done] = taken ? score_board(search, &board) : DECLINED;
        }
        Py_END_ALLOW_THREADS
    }
    PyObject *result = scores && search ? list_of(scores, done) : PyErr_NoMemory();
    free(search);
    free(scores);
    Py_DECREF(lines);
    return result;
}

static PyMethodDef trie_methods[] = {
    {"score", (PyCFunction)trie_score, METH_VARARGS, NULL},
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
