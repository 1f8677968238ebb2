/* Keeping long work in check. It runs without the GIL, so now and then it asks whether to go on. */
#pragma once
#include <Python.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

enum { STEPS_PER_LOOK = 1 << 20 }; /* some milliseconds */

typedef enum { FINISHED, STOPPED, OUT_OF_MEMORY, BAD_WORDS } Outcome;

typedef struct Pace {
    long steps; /* since the last look */
    bool (*may_go_on)(struct Pace *);
    jmp_buf way_out; /* all memory hangs from a Trie or a Workspace, so work may be left at any point */
    Outcome outcome;
} Pace;

static _Noreturn void give_up(Pace *pace, Outcome why) {
    pace->outcome = why;
    longjmp(pace->way_out, 1);
}

/* Do some work, which may give up. */
static Outcome attempt(Pace *pace, void (*work)(void *), void *subject) {
    pace->outcome = FINISHED;
    if (!setjmp(pace->way_out)) work(subject);
    return pace->outcome;
}

INLINE void count_steps(Pace *pace, long steps) {
    if ((pace->steps += steps) < STEPS_PER_LOOK) return;
    pace->steps = 0;
    if (!pace->may_go_on(pace)) give_up(pace, STOPPED);
}

static void *zeroed(Pace *pace, size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) give_up(pace, OUT_OF_MEMORY);
    return memory;
}

static void *resized(Pace *pace, void *memory, size_t size) {
    if (!(memory = realloc(memory, size))) give_up(pace, OUT_OF_MEMORY);
    return memory;
}

/* An array that grows. All zeros is an empty one. */
#define LIST(type)          \
    struct {                \
        type *items;        \
        size_t count, room; \
    }

/* Make room in a list for so many more items. */
#define RESERVE(pace, list, more)                                                          \
    do {                                                                                   \
        size_t needed = (list).count + (more);                                             \
        if (needed > (list).room) {                                                        \
            (list).items = resized(pace, (list).items, 2 * needed * sizeof *(list).items); \
            (list).room = 2 * needed;                                                      \
        }                                                                                  \
    } while (0)

#define APPEND(pace, list, item)               \
    do {                                       \
        RESERVE(pace, list, 1);                \
        (list).items[(list).count++] = (item); \
    } while (0)

/* Give a list so many items, all zeros, in place of what it had. */
#define FILL_WITH_ZEROS(pace, list, how_many)                         \
    do {                                                              \
        (list).count = 0;                                             \
        RESERVE(pace, list, how_many);                                \
        (list).count = (how_many);                                    \
        memset((list).items, 0, (list).count * sizeof *(list).items); \
    } while (0)
