/* A solved board as a line of a batch, in the workspace's `text`: byte for byte what Python would print. */
#pragma once
#include "solve.h"

enum { MOST_ESCAPED = 6 }; /* bytes of JSON for each of a spelling's */
enum {
    MOST_FOR_TILE = 32,
    MOST_FOR_KEYS = 96
}; /* bytes for a tile or its place, and round a word or a board */

/* Each `put` writes at `out`, where there must be room, and gives the place after what it wrote. */
#define PUT(out, literal) ((char *)memcpy(out, literal, sizeof literal - 1) + sizeof literal - 1)

static char *room_for(Workspace *space, size_t bytes) {
    RESERVE(space->task, space->text, bytes + SLACK);
    return space->text.items + space->text.count;
}

static void end_at(Workspace *space, const char *out) { space->text.count = out - space->text.items; }

INLINE char *put_span(char *out, Span span) {
    if (span.size <= SLACK) memcpy(out, span.bytes, SLACK);
    else memcpy(out, span.bytes, span.size);
    return out + span.size;
}

INLINE char *put_number(char *out, uint64_t number) {
    int digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) digits++;
    for (int place = digits - 1; place >= 0; place--, number /= 10) out[place] = '0' + number % 10;
    return out + digits;
}

static char *put_utf8(char *out, Py_UCS4 letter) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    *out++ = leads[more] | letter >> 6 * more;
    while (more-- > 0) *out++ = 0x80 | (letter >> 6 * more & 0x3F);
    return out;
}

static char *put_escape(char *out, unsigned unit) { return out + sprintf(out, "\\u%04x", unit); }

/* What cannot be printed, such as a Persian joiner, is written out, so that it cannot command a terminal. */
INLINE char *put_json_letter(char *out, Py_UCS4 letter) {
    if (letter == '"' || letter == '\\') *out++ = '\\';
    if (letter >= ' ' && letter <= '~') {
        *out++ = letter;
        return out;
    }
    if (Py_UNICODE_ISPRINTABLE(letter)) return put_utf8(out, letter);
    if (letter < 0x10000) return put_escape(out, letter);
    return put_escape(put_escape(out, Py_UNICODE_HIGH_SURROGATE(letter)), Py_UNICODE_LOW_SURROGATE(letter));
}

static void print_words(Question *question) {
    Workspace *space = question->space;
    const Word *words = space->trie->words.list.items;
    const uint32_t *found = space->found.items;
    size_t count = space->found.count, size = 0;
    for (size_t next = 0; next < count; next++) {
        __builtin_prefetch(words[found[next]].line);
        size += words[found[next]].spelling_size + 1;
    }
    char *out = room_for(space, size);
    for (size_t next = 0; next < count; next++) {
        if (next > 0) *out++ = ' ';
        out = put_span(out, spelling_of(&words[found[next]]));
    }
    end_at(space, out);
}

static char *put_board(char *out, const Board *board) {
    out = PUT(out, "[[");
    for (int cell = 0; cell < cell_count(board); cell++) {
        const Tile *tile = &board->tiles[cell];
        if (cell > 0) out = cell % board->columns ? PUT(out, ", ") : PUT(out, "], [");
        *out++ = '"';
        if (is_hole(tile)) *out++ = HOLE;
        for (int place = 0; place < tile->length; place++) out = put_json_letter(out, tile->letters[place]);
        *out++ = '"';
    }
    return PUT(out, "]]");
}

/* Its points are known, since the board's score was found first, so Python is not asked. */
static char *put_found_word(char *out, Question *question, uint32_t number) {
    const Workspace *space = question->space;
    const Word *word = &space->trie->words.list.items[number];
    const uint32_t *path = &space->paths.items[space->path_starts[number]], tiles = *path++;
    const Span spelling = spelling_of(word);
    out = PUT(out, "{\"word\": \"");
    for (const char *place = spelling.bytes; place < spelling.bytes + spelling.size;)
        out = put_json_letter(out, next_letter(&place));
    out = put_number(PUT(out, "\", \"points\": "), points_of(&question->worths, space, number));
    out = PUT(out, ", \"path\": [");
    for (uint32_t place = 0; place < tiles; place++) {
        if (place > 0) out = PUT(out, ", ");
        out = put_number(PUT(out, "["), path[place] / question->board.columns + 1);
        out = PUT(put_number(PUT(out, ", "), path[place] % question->board.columns + 1), "]");
    }
    return PUT(out, "]}");
}

static void print_json(Question *question) {
    Workspace *space = question->space;
    char *out = room_for(space, MOST_FOR_KEYS + cell_count(&question->board) * 2 * MOST_FOR_TILE);
    out = put_board(PUT(out, "{\"board\": "), &question->board);
    out = put_number(PUT(out, ", \"score\": "), question->score);
    end_at(space, PUT(out, ", \"words\": ["));
    for (size_t next = 0; next < space->found.count; next++) {
        const Word *word = &space->trie->words.list.items[space->found.items[next]];
        out = room_for(space,
                       MOST_FOR_KEYS + MOST_ESCAPED * word->spelling_size + MOST_FOR_TILE * word->letters);
        if (next > 0) out = PUT(out, ", ");
        end_at(space, put_found_word(out, question, space->found.items[next]));
    }
    end_at(space, PUT(room_for(space, MOST_FOR_KEYS), "]}"));
}
