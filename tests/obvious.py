"""Slow, obvious solvers, and seeded inputs to compare the real ones on."""

from itertools import combinations, product

import networkx as nx


def random_words(random, alphabet="abc", lengths=(3, 4), share=0.4):
    every = ("".join(letters) for length in lengths for letters in product(alphabet, repeat=length))
    return [word for word in every if random.random() < share]


def is_step(a, b, insert_delete=False):
    if len(a) == len(b):
        return sum(x != y for x, y in zip(a, b, strict=True)) == 1
    short, long = sorted((a, b), key=len)
    return insert_delete and any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def graph_of(words, insert_delete=False):
    graph = nx.Graph(pair for pair in combinations(words, 2) if is_step(*pair, insert_delete))
    graph.add_nodes_from(words)
    return graph


def shortest_ladders(graph, start, end, allows=lambda word: True):
    graph = graph.subgraph(word for word in graph if word in (start, end) or allows(word))
    return (
        sorted(map(tuple, nx.all_shortest_paths(graph, start, end))) if nx.has_path(graph, start, end) else []
    )


def random_board(random, tiles=("a", "a", "b", "b", "c", "c", "ab", "bca", "#", "*"), most=3):
    rows, columns = random.randint(1, most), random.randint(1, most + 1)
    return [[random.choice(tiles) for _ in range(columns)] for _ in range(rows)]


def all_paths(board, word, path=()):
    """Every path that spells the word, in row order."""
    if not word:
        return [path]
    paths = []
    for row, column in product(range(1, len(board) + 1), range(1, len(board[0]) + 1)):
        tile = board[row - 1][column - 1]
        touches = not path or max(abs(row - path[-1][0]), abs(column - path[-1][1])) == 1
        if touches and (row, column) not in path and (tile == "*" or word.startswith(tile)):
            paths += all_paths(board, word[len(tile) :], (*path, (row, column)))
    return paths
