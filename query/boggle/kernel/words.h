/* A sorted list of words in UTF-8. A word's number is its place in the list. */
#pragma once
#include "task.h"

enum { MAX_LETTERS = 64, MAX_LINE_BYTES = 4096 };
enum { SLACK = 16 }; /* bytes after the text, so that a short word can be copied as one block */

typedef struct {
    const char *bytes;
    size_t size;
} Span;

typedef struct { /* a line: the word, then a tab and its spelling if that is not the same */
    const char *line;
    uint16_t word_size, spelling_start, spelling_size;
    uint8_t letters;
    bool has_q;
} Word;

typedef struct {
    char *text;
    LIST(Word) list;
} Words;

INLINE Span spelling_of(const Word *word) {
    return (Span){word->line + word->spelling_start, word->spelling_size};
}

/* Read the letter at a place in sound UTF-8, and move the place past it. */
INLINE Py_UCS4 next_letter(const char **place) {
    Py_UCS4 letter = (uint8_t)*(*place)++;
    if (letter < 0x80) return letter;
    int more = letter < 0xE0 ? 1 : letter < 0xF0 ? 2 : 3;
    for (letter &= 0x3F >> more; more > 0; more--) letter = letter << 6 | (*(*place)++ & 0x3F);
    return letter;
}

/* Compare two words by their UTF-8 bytes, which is the order of Python's `sorted`. */
static int compare_words(const void *first, const void *second) {
    const Word *a = first, *b = second;
    int order = memcmp(a->line, b->line, Py_MIN(a->word_size, b->word_size));
    return order ? order : a->word_size - b->word_size;
}

static bool are_in_order(const Word *words, size_t count) {
    for (size_t number = 1; number < count; number++)
        if (compare_words(&words[number - 1], &words[number]) >= 0) return false;
    return true;
}

/* Add the word on a line, which ends in a newline. Return the next line. */
static const char *add_word(Words *words, const char *line, Task *task) {
    const char *end = line, *spelling = line;
    size_t letters = 0;
    bool has_q = false;
    for (; (uint8_t)*end >= ' '; letters++) has_q |= next_letter(&end) == 'q';
    size_t word_size = end - line;
    if (*end == '\t')
        for (spelling = ++end; (uint8_t)*end >= ' ';) end++;
    if (*end != '\n' || letters == 0 || letters > MAX_LETTERS || end - line > MAX_LINE_BYTES)
        give_up(task, BAD_WORDS);
    APPEND(task, words->list, ((Word){line, word_size, spelling - line, end - spelling, letters, has_q}));
    count_steps(task, letters);
    return end + 1;
}

/* Read the words of some pages. The pages come in order, and the lines of one page in any. */
static void read_words(Words *words, const Span *pages, size_t page_count, Task *task) {
    size_t size = 0;
    for (size_t page = 0; page < page_count; page++) size += pages[page].size + 1;
    char *end = words->text = zeroed(task, size + SLACK, 1);
    for (const Span *page = pages; page < pages + page_count; page++) {
        if (page->size == 0) continue;
        size_t earlier = words->list.count;
        const char *line = memcpy(end, page->bytes, page->size);
        end += page->size;
        *end++ = '\n';
        while (line < end) line = add_word(words, line, task);

        Word *added = words->list.items + earlier;
        size_t count = words->list.count - earlier;
        if (!are_in_order(added, count)) {
            qsort(added, count, sizeof(Word), compare_words);
            if (!are_in_order(added, count)) give_up(task, BAD_WORDS); /* one is there twice */
        }
        if (earlier > 0 && !are_in_order(added - 1, 2)) give_up(task, BAD_WORDS);
    }
}

static void leave_out(Words *words, const Words *unwanted) {
    size_t kept = 0, next = 0;
    for (size_t number = 0; number < words->list.count; number++) {
        const Word *word = &words->list.items[number];
        int order = 1;
        while (next < unwanted->list.count && (order = compare_words(&unwanted->list.items[next], word)) < 0)
            next++;
        if (order != 0) words->list.items[kept++] = *word;
    }
    words->list.count = kept;
}

static void free_words(Words *words) {
    free(words->text);
    free(words->list.items);
}
