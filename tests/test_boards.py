"""Reading boards."""

import gzip
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordladder import InputError
from wordladder.messages import Listening
from wordladder.normalize import Normalizer
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.read.reader import BoardReader

SPECIAL = ["s:dl", "er=8:dw", "(a/o)", "(th/e)=30", "un-", "-ing", "-s:tw", "*:tl"]
CLEAN = "qu e a/n e r/t w s"


def read(source, notes=None, **options):
    with Listening(([] if notes is None else notes).append):
        board = BoardReader(Normalizer(), **options).read(source)
    return "/".join(map(" ".join, board.rows))


@pytest.mark.parametrize(
    "text",
    [
        "3 qu e a n e r t w s",
        "3\r\nqu e a\r\nn  e r\r\nt  w s\r\n",
        "3 3\nQu E A\nN E R\nT W S",
        "3x3: queanertws",
        "3 X 3\nquea\nner\ntws",
        "3×3 quea ner tws",
        "3/quea/ner/tws",
        "3\nqu e a n e r t w s",
        "3 qu e a\nn e r\nt w s",
        "3\nqu\ne\na\nn\ne\nr\nt\nw\ns",
        "3,,\nqu,e,a\nn,e,r\nt,w,s\n,,",
        ",,,\n,qu,e,a\n,n,e,r\n,t,w,s",
        '"qu";"e";"a";\r"n";"e";"r";\r"t";"w";"s";',
        "qu\te\ta\nn\te\tr\nt\tw\ts",
        "| qu | e | a |\n|---|---|---|\n| n | e | r |\n| t | w | s |",
        "qu e a, n e r, t w s",
        "qu, e, a / n, e, r / t, w, s",
        "qu e a n e r t w s",
        "quea ner tws",
        "quea,ner,tws",
        "QUEANERTWS",
        "```\nqu e a\nn e r\nt w s\n```",
        '"quea/ner/tws"',
        "quea/n e r/tws/",
        "quea\nn e r\nt w s",
        "3\nqu e a/n e r/t w s",
        "quea / ner / tws",
        "quea\nner \ntws ",
        "  quea\n   ner\n   tws",
        " quea \n ner \n tws ",
        "qu e a\nn  e r\nt  w s",
        "\ufeff qu\u00a0e\u00a0a \n\n n e r\n t w s",
        '[["qu","e","a"],["n","e","r"],["t","w","s"]]',
        "[['qu', 'e', 'a'], ['n', 'e', 'r'], ['t', 'w', 's']]",
        '["quea", "ner", "tws"]',
        '["qu","e","a","n","e","r","t","w","s"]',
        '{"board": [["qu","e","a"],["n","e","r"],["t","w","s"]], "words": []}',
    ],
)
def test_each_form_is_the_same_board(text):
    notes = []
    assert (read(text, notes), notes) == (CLEAN, [])


@pytest.mark.parametrize(
    "title",
    [
        "Puzzle of the day",
        "Quiz",
        "Day 1",
        "# week 3",
        "Board,,",
        "25/12/2026",
        "3x3 board",
        "Puzzle:",
        "[Round 1]",
        "Words with -ing",
        "Boys/girls round two",
    ],
)
@pytest.mark.parametrize("rest", ["qu e a\nn e r\nt w s", "3\nquea\nner\ntws", "3 qu e a n e r t w s"])
def test_a_title_is_dropped_with_a_note(title, rest):
    notes = []
    assert read(f"{title}\n{rest}", notes) == CLEAN
    assert notes == [f'The first line, "{title}", was read as a title.']


@pytest.mark.parametrize(
    ("source", "board"),
    [
        ('["ca  ", "st  ", "  ro"]', "c a # #/s t # #/# # r o"),
        ("ca  \r\nst  \r\n  ro\r\n", "c a # #/s t # #/# # r o"),
        ('"ca  "\n"  ro"', "c a # #/# # r o"),
        ("My board\n2x3\n   ca  \n    ro \n", "c a #/# r o"),
        ([" a ", "b*d", " e\u0300 "], "# a #/b * d/# è #"),
        ("abc\nd e\nfgh", "a b c/d # e/f g h"),
        ("a  b\n cd ", "a # # b/# c d #"),
        ("ab \n   \n cd", "a b #/# # #/# c d"),
        (["cat ", "dogs"], "c a t #/d o g s"),
        ("qu  \n  it", "q u # #/# # i t"),
        (["ca", " t"], "c a/# t"),
        ("ca  /st  /  ro", "c a # #/s t # #/# # r o"),
        ('"ca  ", "  ro"', "c a # #/# # r o"),
        ('"ca  ",\n"  ro"', "c a # #/# # r o"),
        ("|ca  |\n|  ro|", "c a # #/# # r o"),
        ("Ca  \n  ro", "c a # #/# # r o"),
        ("a  b\ncdef\ng  h", "a # # b/c d e f/g # # h"),
        ("cat\ndo \nre ", "c a t/d o #/r e #"),
    ],
)
def test_spaces_that_give_a_board_its_shape_are_holes(source, board):
    notes = []
    assert read(source, notes) == board
    assert any("read as holes" in note for note in notes)


def test_rows_of_unequal_length_have_no_holes_but_get_a_note():
    notes = []
    assert read("ca\n  ro", notes) == "c a/r o"
    assert "indented unevenly" in notes[0]


def test_a_title_that_could_be_a_row_needs_a_size():
    notes = []
    assert read("Fun\nquea\nner\ntws", notes) == f"f u n/{CLEAN}"
    assert notes == ['"Fun" was read as a row. For a title, add `size=3`.']
    assert read("Fun\nquea/ner/tws", size="3") == CLEAN


@pytest.mark.parametrize(
    ("source", "options", "board"),
    [
        ("co/ta", {}, "c o/t a"),
        ("ab\n cd\nef ", {}, "a b/c d/e f"),
        ("l·l a/c o", {}, "ll a/c o"),
        ("co / ta", {}, "c o/t a"),
        (" co/ta ", {}, "c o/t a"),
        (" co / ta ", {}, "c o/t a"),
        ("co  / ta ", {}, "c o/t a"),
        ("th\na \ne ", {}, "th/a/e"),
        ("3 1\nth\na \nin", {}, "th/a/in"),
        (["th", "a "], {"size": "2x1"}, "th/a"),
        (["  a", "ing", " qu", "  e"], {}, "a ing/qu e"),
        ([" a ", "ing", *[" e "] * 7], {}, "a ing e/e e e/e e e"),
        ("ca  \n  ro", {"size": "2"}, "c a/r o"),
        ("My board  \nCA        \nRO        ", {}, "c a/r o"),
        ("BOGGLE\ncat   \ndog   ", {}, "c a t/d o g"),
        ("  co \n  ta ", {}, "c o/t a"),
        ("co\n  \nta", {}, "c o/t a"),
        ("th e\na in", {}, "th e/a in"),
        ("Fun\na b\nc d", {}, "a b/c d"),
        ("Test\nab  \ncd  ", {}, "a b/c d"),
        ("Puzzle of the day\na b c d\ne f g h", {}, "a b c d/e f g h"),
        ("My board\na b/c d", {}, "a b/c d"),
        ("abcd\ne f g h\ni j k l", {}, "a b c d/e f g h/i j k l"),
        ("2\nMy board\na b\nc d", {}, "a b/c d"),
        ("My board\nabcdef", {"size": "2x3"}, "a b c/d e f"),
        ("quab", {}, "q u/a b"),
        ("qua/qub", {}, "q u a/q u b"),
        ("qua/qub", {"size": "2x2"}, "qu a/qu b"),
        ("quab", {"qu": True}, "qu u/a b"),
        ("th er an in", {}, "t h/e r/a n/i n"),
        ("th er an in", {"size": "2"}, "th er/an in"),
        ("2 th er an in", {}, "th er/an in"),
        ("th er\nan ing", {}, "th er/an ing"),
        ("abcdef", {"size": (3, 2)}, "a b/c d/e f"),
        ("1 3\na b c", {}, "a b c"),
        ("3 1\nth\nb\nc", {}, "th/b/c"),
        ("a\nqu\nc", {}, "a/qu/c"),
        ("#.a/_-?/*bc", {}, "# # a/# # */* b c"),
        ("# a\nb c", {}, "# a/b c"),
        ("e\u0300a/bc", {}, "è a/b c"),
        ([["th"], ["a"]], {}, "th/a"),
        ([["a", "b", "c"]], {}, "a b c"),
        (["ab", "cd"], {}, "a b/c d"),
    ],
)
def test_shapes(source, options, board):
    assert read(source, **options) == board


@pytest.mark.parametrize(
    ("source", "options", "board"),
    [
        ("c a/o t\ns e/i r", {}, "c (a/o) t/s (e/i) r"),
        ("c (a/o) t/s (e/i/y) r", {}, "c (a/o) t/s (e/i/y) r"),
        ("My board\nc,a,t\ns,e,QU/TH=20", {}, "c a t/s e (qu/th)=20"),
        ("th/ch er an\ns e r\na b c", {}, "(th/ch) er an/s e r/a b c"),
        ("th er an\ns/t e r\na b c", {}, "th er an/(s/t) e r/a b c"),
        (["c a/o t", "s e r"], {}, "c (a/o) t/s e r"),
        ([["a/o", "Un-"], ["S:TL", "*:dw"]], {}, "(a/o) un-/s:tl *:dw"),
        ("r un -ing\nt a s\nx x x", {}, "r un -ing/t a s/x x x"),
        ("r,un,–ing\ntas\nxxx", {}, "r un -ing/t a s/x x x"),
        ("ER:DW=8 (I/O)=30\nun-=12:tl ?=0", {}, "er=8:dw (i/o)=30/un-=12:tl *=0"),
        ("s:dl t:dw a=2 (e/i)", {}, "s:dl t:dw/a=2 (e/i)"),
        ("s:dl\nt\na:tw", {}, "s:dl/t/a:tw"),
        ("q:dl (q/x)/q a", {"qu": True}, "qu:dl (qu/x)/qu a"),
        ("ca-/-at/dog", {}, "c a #/# a t/d o g"),
        ("ca- -at dog", {}, "c a #/# a t/d o g"),
        ("O S\nA Y\n\nDW tl\n- -\n\n", {}, "o:dw s:tl/a y"),
        ("2\nos\na#\n\n-,TW\nDL,-", {}, "o s:tw/a:dl #"),
        ("o=2 s:tl/a y\n\nDW TL/- -", {}, "o=2:dw s:tl/a y"),
        ("o s\na y\n\n- -\n- -", {}, "o s/a y"),
        ("o s\na y\n\nd t", {}, "o s/a y/d t"),
        ("o s\na y\n\nd t\ne t", {}, "o s/a y/d t/e t"),
        ("o s\na y\n\n. DL\nTW _", {}, "o s:dl/a:tw y"),
        ("o s\na y\n- DL\n- -", {}, "o s:dl/a y"),
        ("d t\nl w\n. .\nDW .", {}, "d t/l:dw w"),
        ("o s\n\ntw dl", {}, "o s/tw dl"),
    ],
)
def test_special_tiles_and_grids_of_bonuses(source, options, board):
    assert read(source, **options) == board


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("a b c\nd e\nf g h", {}, "Row 2 has 2 tiles, where 3 should be"),
        ("a b\nc d e\nf g h", {}, "Row 1 has 2 tiles, where 3"),
        ("ab\ncde\nfgh", {}, "Row 1 has 2 tiles, where 3"),
        ("str\nea\ndlp", {}, "Row 2 has 2 tiles, where 3"),
        ("abc/def/ghij", {}, "Row 3 has 4 tiles, where 3"),
        ("c 4 t\nd o g\no w l", {}, 'Row 1, tile 2: "4" is not a tile'),
        ("4 a t\nd o g\no w l", {}, 'Row 1, tile 1: "4"'),
        ("c4t\ndog\nowl", {}, 'Row 1, tile 2: "4"'),
        ("2 a b c !", {}, 'Row 2, tile 2: "!"'),
        ("a b/c door", {}, '"door" is not a tile'),
        ("Un- re- –tion\nt a s\nx x x\ny y y", {}, 'Row 1, tile 3: "–tion"'),
        ("s:xl t:dl a\nr e d", {}, 'Row 1, tile 1: "s:xl" is not a tile. .* :dl, :tl'),
        ("s:dl:tw t/a b", {}, "one bonus"),
        ("s=x t/a b", {}, "one value"),
        ("s=1=2 t/a b", {}, "one value"),
        ("#:dw t/a b", {}, "A hole has no"),
        ("-s- t/a b", {}, '"-s-" is not a tile'),
        ("(a/*) t/a b", {}, "Row"),
        ("s:dlt/ab", {}, '":" is not a tile'),
        ("s:dl t a\nr e\nd o", {}, "Row 1 has 3 tiles"),
        ("p a r\nt e n\n\n- D -\nT - -", {}, '"D" is no bonus. Write DL, TL, DW, TW or -'),
        ("par\nten\n\n-d-\nt--", {}, "no bonus"),
        ("p a\nt e\n\n2 -\nDW -", {}, '"2" is no bonus'),
        ("o s\na y\n\n- DL", {}, "the board's shape"),
        ("o s\na y\n. DL", {}, "the board's shape"),
        ("o s\na y\n\n- DL\nT -", {}, "look like bonuses"),
        ("p #\nt e\n\n- DL\n- -", {}, "Row 1, tile 2: .* cannot take the bonus DL"),
        ("p a:tw\nt e\n\n- DL\n- -", {}, "cannot take the bonus DL"),
        ("p a\nt 4\n\n- DL\n- -", {}, 'Row 2, tile 2: "4"'),
        ("r un _ing\nt a s\nx x x", {}, '"_ing"'),
        ("ca·/·ro", {}, 'Row 1, tile 3: "·" is not a tile'),
        ("c ·/a t", {}, 'Row 1, tile 2: "·"'),
        ("a,,c\nd,e,f", {}, "Row 1, tile 2: the cell is empty"),
        ("a,b,c\n,e,f", {}, "Row 2, tile 1: the cell is empty"),
        ("3 2\na b c\nd e f", {}, "2 rows, where 3"),
        ("2\na b\nc d\ne f", {}, "3 rows, where 2"),
        ("ab\ncd\nef", {"size": "2"}, "3 rows, where 2"),
        ("2 a b c", {}, "3 tiles, where 4"),
        ("abcde", {}, "5 tiles, which make no square"),
        ("ququa/abcd/abcd", {}, "nothing tells which"),
        ("2 abcd", {"size": "1x4"}, "`size` says 1x4"),
        ("abcd", {"size": "0x4"}, "rows by columns"),
        ("", {}, "no tiles"),
        ("4", {}, "no tiles"),
        ('[["a", 1]]', {}, "a list of rows"),
        ('[["a", ', {}, "not valid JSON"),
        ("400 400", {}, "100,000 tiles"),
        ("a" * 317**2, {}, "100,000 tiles"),
        ("a b\n" * 50_001, {}, "100,000 tiles"),
        ("#" * 3_000_000, {}, "100,000 tiles"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_board_is_named(source, options, message):
    with pytest.raises(InputError, match=message):
        read(source, **options)


def test_the_largest_board_is_read():
    assert read("ing er\n" * 50_000).count("/") == 49_999


@pytest.mark.parametrize(
    "encode", [lambda t: t.encode("utf-16"), lambda t: gzip.compress(t.encode("cp1252"))]
)
def test_a_file_is_decoded_as_a_list_is(encode):
    Path("board.txt").write_bytes(encode("é a\r\nb c\r\n"))
    assert BoardReader(Normalizer(locale="fr")).read(Path("board.txt")).text == "éa/bc"


@given(st.data(), st.integers(1, 4), st.integers(1, 4))
def test_a_boards_text_reads_back(data, rows, columns):
    tile = st.sampled_from(["a", "e", "q", "u", "qu", "th", "#", "*", "x", "\u0301", "ß", *SPECIAL])
    board = Board(
        data.draw(st.lists(tile, min_size=rows * columns, max_size=rows * columns)), (rows, columns)
    )
    assert BoardReader(Normalizer()).read(board.text).rows == board.rows


PIECES = st.sampled_from(
    [*"ab qu/,;|\t\n\n#*?.-234x\"[]{}:'²", "qu", "\u200d", "\u0301", '"a"', "null", *SPECIAL, *"=()"]
)


@given(st.binary(max_size=40) | st.lists(PIECES, max_size=25).map(lambda pieces: "".join(pieces).encode()))
def test_any_bytes_give_a_board_or_our_error(data):
    Path("board").write_bytes(data)
    with suppress(InputError):
        board = BoardReader(Normalizer()).read(Path("board"))
        assert len(board.tiles) == board.size[0] * board.size[1] > 0
