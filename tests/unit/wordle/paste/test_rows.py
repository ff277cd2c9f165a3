import random

import pytest

from puzzle_core import InputError, solve_wordle
from puzzle_core.wordle.paste.rows import parse_paste, parse_rows, puzzle_number
from puzzle_core.wordle.rules import Row, Rules


@pytest.mark.parametrize(
    "text",
    [
        *("crane:bygbb", "CRANE BYGBB", "crane:/#+//", "crane/#+//", "crane 01200", "crane=xyg-."),
        *("crane: b y g b b", "1. Crane - bygbb", "crane,bygbb\r\n", "crane\nbygbb", "crane -yg—"),
        *(
            "crane ⬜🟨🟩⬛⬜️",
            "crane:⬛🟦🟧⬛⬛",
            "crane\n⬜🟨🟩⬜⬜ nice",
            "\ufeffｃｒａｎｅ\u00a0bygbb",
        ),
    ],
)
def test_rows_as_people_write_them(text):
    assert parse_rows([text], Rules()) == (Row("crane", "bygbb"),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cran:bbbbb", "4 letters"),
        ("crane:bbbb", "4 colors"),
        ("crane:bbbbq", '"q"'),
        ("cr4ne:bbbbb", "isn't a letter"),
        ("crane", "no colors"),
        ("cran ⬜🟨🟩⬜⬜", "4 letters"),
        ("crane ⬜🟨🟩⬜", "4 colors"),
        ("crane ⬜🟨", "2 colors"),
        ("crane ⬜🟨🟩⬜⬜\nslate", "no colors"),
        ("bbbbb", "no word"),
        ("Wordle 1,921 4/6", "no colors"),
        ("hello wordl 4/6", "no colors"),
        ("crane:bbbbb " * 7, "more than 6 rows"),
        ("x" * 200_001, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_rows_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows([text], Rules())


def test_a_word_made_mostly_of_mark_letters_is_still_a_word():
    assert parse_rows(["buggy bbbby baggy:gbggg"], Rules()) == (
        ("buggy", "bbbby"),
        ("baggy", "gbggg"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,921 2/6*\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
        "Wordle 1.921 2/6*\r\n⬛🟦⬛⬛🟧\r\n🟧🟧🟧🟧🟧",
        "Archive September 22, 2026\nWordle 1\u202f921 X/6*\n⬜🟨⬜⬜🟩 lucky\n🟩🟩🟩🟩🟩 2 left",
        "**Wordle 1,921 2/6\\***\n⬜🟨⬜⬜🟩 🟨 was E\n🟩🟩🟩🟩🟩\nso many 🟩 today",
        "Wordle 1,921 2/6* ⬜🟨⬜⬜🟩 lucky 🟩🟩🟩🟩🟩",
        "#Wordle 1921 2/6* ⬜🟨⬜⬜🟩🟩🟩🟩🟩🟩\nhttps://example.com",
        "Wordle 1’921 2/6*\n:black_large_square::large_yellow_square::white_large_square:"
        ":black_large_square::green_square:\n" + ":large_green_square:" * 5,
    ],
)
def test_shared_results(text):
    assert parse_paste(text, Rules())[:4] == (
        [("", "bybbg"), ("", "ggggg")],
        True,
        "2026-09-22",
        True,
    )


def test_a_shared_result_without_a_star_is_normal_mode():
    assert parse_paste("**Wordle 0 1/6**\n🟩🟩🟩🟩🟩", Rules())[1:3] == (False, "2021-06-19")


def test_a_puzzles_number():
    assert puzzle_number("2026-09-22") == 1921


ONE, TWO, WIN = "⬜⬜⬜⬜⬜", "🟨⬜⬜⬜⬜", "🟩🟩🟩🟩🟩"
WORDLE = f"Wordle 1,921 3/6\n\n{ONE}\n{TWO}\n{WIN}"
CONNECTIONS = "Connections\nPuzzle #512\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
COLOURS = [("", "bbbbb"), ("", "ybbbb"), ("", "ggggg")]


@pytest.mark.parametrize("title", ["", "Wordle 1,921 4/6\n\n", "Scoredle 4/6\n\n14,855\n"])
@pytest.mark.parametrize(
    "row",
    [
        *("{squares} ||{WORD}|| (2,458)", "{squares} >!{WORD}!< (78)", "{squares} {word}"),
        *("{squares}{WORD}", "{squares} - {Word} (12 left)", "{squares} {word} 12 words left"),
        *("{squares} {word} left many", "||{squares} {WORD} (155)||", "{squares} (78) `{word}`"),
        *(
            "{word} {squares}",
            "1. {Word}: {squares}",
            "||{WORD}|| {squares} 78",
            "> {squares} {word}",
        ),
        *("{WORD}\n{squares}", "{squares}\n{word}", "{spaced}\n{squares}", "{squares} {spaced}"),
        *("{squares} 78 {word}", "{squares} &gt;!{word}!&lt;"),
        *("{squares} [spoiler]{word}[/spoiler]", "{squares} {word}\n", "| {squares} | {word} |"),
    ],
)
def test_words_beside_the_squares(title, row):
    lines = [
        row.format(squares=squares, word=w, WORD=w.upper(), Word=w.title(), spaced=" ".join(w))
        for squares, w in ((ONE, "frost"), (TWO, "cumin"))
    ]
    paste = parse_paste(title + "\n".join(lines), Rules())
    assert (paste.rows, paste.notes) == ([("frost", "bbbbb"), ("cumin", "ybbbb")], ())


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1 2/6 {ONE} frost {TWO} cumin",
        f"frost {ONE} cumin {TWO}",
        f"frost bbbbb\ncumin {TWO}",
        f"Wordle 1 2/6\n{ONE}\n{TWO}\n\nScoredle 2/6\n{ONE} >!FROST!<\n{TWO} >!CUMIN!<",
        "Wordle 1 2/6\nfrost bbbbb\ncumin ybbbb",
    ],
)
def test_words_in_other_layouts(text):
    assert parse_paste(text, Rules()).rows == [("frost", "bbbbb"), ("cumin", "ybbbb")]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{title}\n{ONE}\n{TWO}\n{WIN}"
            for title in (
                *("hello wordl 3/6", "Not Wordle 45 3/6", "Wordle (ES) #123 3/6", "Swordle 12 3/6"),
                *("I guessed this 5-letter word in 3/6 tries.", "Today", "14,855", "Sorry, buggy"),
                *("[9:14 AM] Alice:", "le mot #77 3/6", "joguei term.ooo #9 3/6 🔥 2"),
            )
        ),
        f"{ONE}\n\n{TWO}\n\n{WIN}\n\nTough one!\nhttps://example.com/?a=1",
        f"Alice: {ONE}\n{TWO}\n{WIN}\ngreat",
        f"{ONE} 1,314\n{TWO} 306\n{WIN}",
        f"1/6 {ONE}\n2/6 {TWO}\n3/6 {WIN}",
        f"{ONE} awful start\nthen I thought 🟨 a bit\n{TWO}\n{WIN}",
        "\n".join(" ".join(row) for row in (ONE, TWO, WIN)),
        "🖤🖤🖤🖤🖤\n💛🖤🖤🖤🖤\n💚💚💚💚💚",
    ],
)
def test_whatever_surrounds_the_squares_is_decoration(text):
    paste = parse_paste(text, Rules())
    assert (paste.rows, paste.date, paste.shared) == (COLOURS, None, True)


@pytest.mark.parametrize("joint", ["\n\n", "\n", " "])
@pytest.mark.parametrize(
    "other",
    [
        CONNECTIONS,
        CONNECTIONS.replace("\n", " "),
        CONNECTIONS.replace("\n", ""),
        CONNECTIONS.partition("512\n")[2],
        "#Worldle #123 2/6 (100%)\n🟩🟩🟨⬜⬜⬅️\n🟩🟩🟩🟩🟩🎉",
        "nerdlegame 728 2/6\n⬛🟪⬛⬛🟪🟪🟩⬛\n🟩🟩🟩🟩🟩🟩🟩🟩",
        f"Daily Quordle 9\n🟥4️⃣\n{ONE} {TWO}\n{TWO} {ONE}\n{ONE} {WIN}",
    ],
    ids=range(7),
)
def test_other_games_beside_a_wordle_are_skipped(other, joint):
    for text in (WORDLE + joint + other, other + joint + WORDLE):
        paste = parse_paste(text, Rules())
        assert (paste.rows, paste.date) == (COLOURS, "2026-09-22")
        assert joint == " " or "skipped" in paste.notes[-1]


def test_a_lost_game_ends_at_its_sixth_row():
    lost = "hello wordl X/6*\n" + f"{TWO}\n" * 6
    for rest in (CONNECTIONS, CONNECTIONS.partition("512\n")[2], f"hello wordl 1/6\n{WIN}"):
        assert parse_paste(lost + rest, Rules())[:2] == ([("", "ybbbb")] * 6, True)


def test_of_two_wordles_the_first_is_taken():
    paste = parse_paste(f"{WORDLE}\nWordle 1,922 1/6\n{WIN}", Rules())
    assert (paste.rows, paste.date) == (COLOURS, "2026-09-22")
    assert paste.notes == ("Used one result, and skipped 1 other row of squares.",)


def test_a_lone_remark_is_no_guess_but_is_named():
    paste = parse_paste(f"{ONE} lucky\n{TWO}\n{WIN}", Rules())
    assert paste.rows == COLOURS
    assert '"lucky"' in paste.notes[0]
    assert parse_paste(f"{ONE} ||frost||\n{TWO}\n{WIN}", Rules()).rows[0].word == "frost"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CONNECTIONS, "4 colors"),
        (WORDLE.replace(TWO, TWO[:4]), "4 colors"),
        (WORDLE.replace(ONE, ONE + "⬜"), "6 colors"),
        (f"Daily Dordle 2&2/7\n{ONE} {TWO}\n{TWO} {ONE}", "--boards 2"),
        (f"{TWO}\n" * 7, "more than 6 rows"),
    ],
    ids=range(5),
)
def test_squares_that_are_no_wordle_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_paste(text, Rules())


def test_any_game_reads_back_through_any_decoration():
    rng = random.Random(1)
    remarks = ["", "", "so close", "(12 left)", "🎉", "3 🟩 so far", "https://example.com/1/6"]
    for _ in range(300):
        length = rng.randint(4, 8)
        marks = ["".join(rng.choices("byg", k=length - 1)) + "b" for _ in range(rng.randint(1, 6))]
        squares = str.maketrans("byg", rng.choice(["⬜🟨🟩", "⬛🟨🟩", "⬛🟦🟧"]))
        lines = [f"{row.translate(squares)} {rng.choice(remarks)}" for row in marks]
        title = rng.choice(["", "Wordle 900 X/6", "hello wordl 3/6"])
        text = rng.choice(["\n", "\r\n", "\n\n"]).join([title, *lines, rng.choice(remarks)])
        assert parse_paste(text, Rules(length)).rows == [("", row) for row in marks], text


@pytest.mark.parametrize(
    "text",
    [
        "⬜🟨🟩⬜⬜ Skill 90\n🟩🟩🟩🟩🟩 Skill 99",
        "⬜🟨🟩⬜⬜ GUESS 1\n🟩🟩🟩🟩🟩 GUESS 2",
        "First ⬜🟨🟩⬜⬜\nFinal 🟩🟩🟩🟩🟩",
    ],
)
def test_labels_beside_the_squares_are_no_guesses(text):
    assert parse_paste(text, Rules()).rows == [Row("", "bygbb"), Row("", "ggggg")]


def test_boards_side_by_side_are_refused_even_after_an_early_win():
    with pytest.raises(InputError, match="--boards"):
        parse_paste("⬜🟨🟩⬜⬜ ⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜", Rules())


def test_whole_rows_may_be_any_titled_result():
    text = "Scoredle 4/6\n\n14,855\n⬜⬜⬜⬜⬜ ||FROST|| (2,458)\n🟨⬜⬜⬜⬜ ||CUMIN|| (78)"
    assert parse_rows([text], Rules()) == (Row("frost", "bbbbb"), Row("cumin", "ybbbb"))


@pytest.mark.parametrize("text", ["BALIK:bybbb", "balık 01000", "⬜🟨⬜⬜⬜ BALIK"])
def test_a_capital_i_is_dotless_where_the_words_have_it_so(text):
    assert parse_paste(text, Rules(dotless=True)).rows == [("balık", "bybbb")]
    assert parse_rows(["DENİZ:bybbb"], Rules(dotless=True))[0].word == "deniz"


@pytest.mark.parametrize(
    ("row", "words", "left"),
    [
        ("ΛΟΓΟΣ:bbbbg", "ΣΤΑΡΙ ΤΙΜΗΣ ΔΡΟΜΟ ΛΟΓΟΣ", "τιμησ"),
        ("DENİZ:bbbbb KİTAP:ybbyb", "KİTAP DENİZ KALEM BALIK BULUT", "balık"),
        ("BALIK:ggggg", "kitap balık balik", "balık"),
    ],
)
def test_a_game_in_another_alphabet(row, words, left):
    result = solve_wordle([row], answers=words.split())
    assert (result["remaining"], result["candidates"][0]["word"]) == (1, left)
