/* A compact trie: 8 bytes a node, in breadth-first order, so that a node's children lie side by side. */
#pragma once
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>

enum { ALPHABET = 32, MAX_LETTERS = 64, LENGTH_BITS = 7, LENGTH_MASK = (1 << LENGTH_BITS) - 1 };
enum { NOWHERE, ROOT }; /* the first two nodes */

typedef struct {
    const void *data;
    int kind;
    Py_ssize_t length;
} Text;

static inline Py_UCS4 letter_at(Text text, Py_ssize_t place) {
    return PyUnicode_READ(text.kind, text.data, place);
}

typedef struct {
    uint32_t letters; /* a bit for each child */
    uint32_t link;    /* the first child, then in the low bits the word's length, or 0 for no word */
} Node;

typedef struct {
    Node *nodes;
    uint32_t node_count;
} Trie;

typedef struct {
    Text packed, alphabet;
    Py_ssize_t place;
    Node *nodes;                    /* NULL while counting */
    uint32_t next[MAX_LETTERS + 2]; /* the next node at each depth */
} Loader;

/* Read one prefix and all under it. Those with a letter outside the alphabet are not kept. */
static bool load_prefix(Loader *loader, int depth, bool keep) {
    Text packed = loader->packed;
    if (depth > MAX_LETTERS || loader->place >= packed.length) return false;
    bool is_word = letter_at(packed, loader->place++) == '1';
    Py_ssize_t first = loader->place;
    while (loader->place < packed.length && letter_at(packed, loader->place) > '1') loader->place++;
    Node node = {0, loader->next[depth + 1] << LENGTH_BITS | (is_word ? depth : 0)};
    int code = 0;
    for (Py_ssize_t place = first, end = loader->place; place < end; place++) {
        Py_UCS4 letter = letter_at(packed, place);
        while (code < loader->alphabet.length && letter_at(loader->alphabet, code) < letter) code++;
        bool known = code < loader->alphabet.length && letter_at(loader->alphabet, code) == letter;
        if (known) node.letters |= 1u << code++;
        if (!load_prefix(loader, depth + 1, keep && known)) return false;
    }
    if (keep && loader->nodes) loader->nodes[loader->next[depth]] = node;
    loader->next[depth] += keep;
    return true;
}

/* Gives NULL, or why it could not. The prefixes come depth first, so one pass counts each depth. */
static const char *load_trie(Trie *trie, Text packed, Text alphabet) {
    Loader loader = {.packed = packed, .alphabet = alphabet};
    if (alphabet.length > ALPHABET || packed.length > INT32_MAX) return "too many letters";
    if (!load_prefix(&loader, 0, true) || loader.place < packed.length) return "the prefixes make no tree";
    trie->node_count = ROOT;
    for (int depth = 0; depth <= MAX_LETTERS + 1; depth++) {
        uint32_t count = loader.next[depth];
        loader.next[depth] = trie->node_count;
        trie->node_count += count;
    }
    if (trie->node_count >> (32 - LENGTH_BITS)) return "too many prefixes";
    if (!(loader.nodes = trie->nodes = calloc(trie->node_count, sizeof(Node)))) return "out of memory";
    loader.place = 0;
    load_prefix(&loader, 0, true);
    return NULL;
}
