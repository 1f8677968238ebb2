/* Cancellable work, and the lists that it allocates. It runs without the GIL, so it polls to go on. */
#pragma once
#include <Python.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

enum { STEPS_PER_CHECK = 1 << 20 }; /* some milliseconds */

typedef enum { FINISHED, STOPPED, OUT_OF_MEMORY, BAD_WORDS } Outcome;

typedef struct Task {
    long steps; /* since the last check */
    bool (*may_go_on)(struct Task *);
    jmp_buf exit_point; /* all memory hangs from a Trie or a Workspace, so work may be left at any point */
    Outcome outcome;
} Task;

static _Noreturn void give_up(Task *task, Outcome why) {
    task->outcome = why;
    longjmp(task->exit_point, 1);
}

/* Do some work, which may give up. */
static Outcome attempt(Task *task, void (*work)(void *), void *subject) {
    task->outcome = FINISHED;
    if (!setjmp(task->exit_point)) work(subject);
    return task->outcome;
}

INLINE void count_steps(Task *task, long steps) {
    if ((task->steps += steps) < STEPS_PER_CHECK) return;
    task->steps = 0;
    if (!task->may_go_on(task)) give_up(task, STOPPED);
}

static void *zeroed(Task *task, size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) give_up(task, OUT_OF_MEMORY);
    return memory;
}

static void *resized(Task *task, void *memory, size_t size) {
    if (!(memory = realloc(memory, size))) give_up(task, OUT_OF_MEMORY);
    return memory;
}

/* An array that grows. All zeros is an empty one. */
#define LIST(type)          \
    struct {                \
        type *items;        \
        size_t count, room; \
    }

/* Make room in a list for so many more items. */
#define RESERVE(task, list, more)                                                          \
    do {                                                                                   \
        size_t needed = (list).count + (more);                                             \
        if (needed > (list).room) {                                                        \
            (list).items = resized(task, (list).items, 2 * needed * sizeof *(list).items); \
            (list).room = 2 * needed;                                                      \
        }                                                                                  \
    } while (0)

#define APPEND(task, list, item)               \
    do {                                       \
        RESERVE(task, list, 1);                \
        (list).items[(list).count++] = (item); \
    } while (0)

/* Give a list so many items, all zeros, in place of what it had. */
#define FILL_WITH_ZEROS(task, list, how_many)                         \
    do {                                                              \
        (list).count = 0;                                             \
        RESERVE(task, list, how_many);                                \
        (list).count = (how_many);                                    \
        memset((list).items, 0, (list).count * sizeof *(list).items); \
    } while (0)
