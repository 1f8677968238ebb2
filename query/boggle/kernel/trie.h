/* A compact trie of a list of words. Its nodes are in breadth-first order, so that a node's children lie
 * side by side: first those of the common letters, each of which has a bit, then those of the rare ones. */
#pragma once
#include "words.h"

enum { RARE = 31 };           /* the code of all but the 31 commonest letters, whose codes are 0 to 30 */
enum { SIMPLE_END = 0x1100 }; /* letters from here on are always rare: their scripts have hundreds */
enum { LENGTH_BITS = 7, LENGTH_MASK = (1 << LENGTH_BITS) - 1, MAX_NODES = 1 << (32 - LENGTH_BITS) };
enum { NOWHERE, ROOT }; /* the first two nodes */

#define BIT(code) ((uint32_t)1 << (code))

typedef struct {
    uint32_t codes; /* a bit for the code of each child */
    uint32_t link;  /* the first child, then in the low bits the word's letters, or 0 for no word */
} Node;

typedef struct { /* the words under a node end here, and share so many bytes */
    uint32_t end, prefix_size;
} Branch;

typedef struct {
    Words words;
    uint8_t codes[SIMPLE_END]; /* by letter */
    uint32_t node_count;
    int longest; /* word */
    /* By node. They lie apart so that a search reads as little memory as it can. */
    Node *nodes;
    Py_UCS4 *letters;
    uint32_t *parents;
    uint32_t *numbers; /* of the first word at or under the node */
    Branch *branches;  /* only while it is built */
} Trie;

INLINE int code_of(const Trie *trie, Py_UCS4 letter) {
    return letter < SIMPLE_END ? trie->codes[letter] : RARE;
}

INLINE int word_letters(Node node) { return node.link & LENGTH_MASK; }

INLINE uint32_t first_child(Node node) { return node.link >> LENGTH_BITS; }

INLINE uint32_t children_end(const Trie *trie, uint32_t node) { return first_child(trie->nodes[node + 1]); }

/* The first child of a code, given the bits of all the codes before it. */
INLINE uint32_t child_after(Node node, uint32_t earlier) {
    return first_child(node) + __builtin_popcount(node.codes & earlier);
}

static uint32_t rare_child(const Trie *trie, uint32_t node, Py_UCS4 letter) {
    uint32_t low = child_after(trie->nodes[node], BIT(RARE) - 1), high = children_end(trie, node);
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (trie->letters[middle] == letter) return middle;
        if (trie->letters[middle] < letter) low = middle + 1;
        else high = middle;
    }
    return NOWHERE;
}

INLINE uint32_t child_of(const Trie *trie, uint32_t node, Py_UCS4 letter, int code) {
    if (!(trie->nodes[node].codes & BIT(code))) return NOWHERE;
    return code == RARE ? rare_child(trie, node, letter) : child_after(trie->nodes[node], BIT(code) - 1);
}

/* Give codes to the commonest letters, in their order. Spare ones go to a to z, which any board may have. */
static void choose_codes(Trie *trie) {
    enum { MOST_SAMPLED = 20000 };
    long uses[SIMPLE_END] = {0};
    size_t count = trie->words.list.count;
    for (size_t number = 0; number < count; number += count / MOST_SAMPLED + 1) {
        const Word *word = &trie->words.list.items[number];
        for (const char *place = word->line; place < word->line + word->word_size;) {
            Py_UCS4 letter = next_letter(&place);
            if (letter < SIMPLE_END) uses[letter] += 2;
        }
    }
    for (int letter = 'a'; letter <= 'z'; letter++) uses[letter]++;
    bool is_common[SIMPLE_END] = {false};
    for (int chosen = 0; chosen < RARE; chosen++) {
        int commonest = 0;
        for (int letter = 0; letter < SIMPLE_END; letter++)
            if (uses[letter] > uses[commonest]) commonest = letter;
        is_common[commonest] = uses[commonest] > 0;
        uses[commonest] = 0;
    }
    for (int letter = 0, code = 0; letter < SIMPLE_END; letter++)
        trie->codes[letter] = is_common[letter] ? code++ : RARE;
}

/* Count the nodes: one for each letter of a word past those that it shares with the word before. */
static size_t count_nodes(const Trie *trie, Task *task) {
    size_t count = ROOT + 1;
    for (size_t number = 0; number < trie->words.list.count; number++) {
        const Word *word = &trie->words.list.items[number];
        int shared = 0;
        if (number > 0)
            for (const char *a = word[-1].line, *b = word->line; shared < word[-1].letters; shared++)
                if (next_letter(&a) != next_letter(&b)) break;
        count += word->letters - shared;
        count_steps(task, word->letters);
    }
    return count;
}

/* Add a child for each letter that follows the node in these words: the rare ones, or else the common. */
static void add_children(Trie *trie, uint32_t node, uint32_t first, bool rare) {
    const Word *words = trie->words.list.items;
    const Branch branch = trie->branches[node];
    for (uint32_t end; first < branch.end; first = end) {
        const char *rest = words[first].line + branch.prefix_size;
        Py_UCS4 letter = next_letter(&rest);
        for (end = first + 1; end < branch.end; end++) {
            const char *other = words[end].line + branch.prefix_size;
            if (next_letter(&other) != letter) break;
        }
        int code = code_of(trie, letter);
        trie->nodes[node].codes |= BIT(code);
        if ((code == RARE) != rare) continue;
        uint32_t child = trie->node_count++;
        trie->letters[child] = letter;
        trie->parents[child] = node;
        trie->numbers[child] = first;
        trie->branches[child] = (Branch){end, rest - words[first].line};
    }
}

/* Build the nodes from the words, which must have been read. */
static void build_trie(Trie *trie, Task *task) {
    size_t count = count_nodes(trie, task);
    if (count >= MAX_NODES) give_up(task, BAD_WORDS);
    choose_codes(trie);
    trie->nodes = zeroed(task, count + 1, sizeof(Node));
    trie->letters = zeroed(task, count, sizeof(Py_UCS4));
    trie->parents = zeroed(task, count, sizeof(uint32_t));
    trie->numbers = zeroed(task, count, sizeof(uint32_t));
    trie->branches = zeroed(task, count, sizeof(Branch));
    trie->branches[ROOT].end = trie->words.list.count;
    trie->node_count = ROOT + 1;
    for (uint32_t node = ROOT; node < trie->node_count; node++) {
        uint32_t first = trie->numbers[node];
        trie->nodes[node].link = trie->node_count << LENGTH_BITS;
        if (node != ROOT && trie->words.list.items[first].word_size == trie->branches[node].prefix_size) {
            int letters = trie->words.list.items[first++].letters;
            trie->nodes[node].link |= letters;
            trie->longest = Py_MAX(trie->longest, letters);
        }
        add_children(trie, node, first, false);
        if (trie->nodes[node].codes & BIT(RARE)) add_children(trie, node, first, true);
        count_steps(task, 1 + trie->branches[node].end - first);
    }
    trie->nodes[count].link = count << LENGTH_BITS; /* where the last node's children end */
    free(trie->branches);
    trie->branches = NULL;
}

static void free_trie(Trie *trie) {
    free_words(&trie->words);
    free(trie->nodes);
    free(trie->letters);
    free(trie->parents);
    free(trie->numbers);
    free(trie->branches);
}
