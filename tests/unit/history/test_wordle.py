"""Past Wordle answers, as people keep them, and files that only look like them."""

import json
import random

import pytest

from puzzle_core import InputError
from puzzle_core.base.dates import days_after
from puzzle_core.base.days import today
from puzzle_core.history.reader import describe_contents, read_history
from puzzle_core.saved.past import History, read_own_lines, write_history
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.past import PastAnswer

BOTH = [("2024-03-15", "crane"), ("2024-03-16", "slate")]
WORDS = sorted(standard_lexicon().numbers)
SQUARES = "⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-15 crane", "[2024-03-15] crane", "[[2024-03-15]] crane", "{2024-03-15} crane"),
        *("[1000] 2024-03-15 crane", "#1000 2024-03-15 CRANE", "- **Crane** (15 Mar 2024)"),
        *("15.03.2024;crane;1000", "15 March 2024\tcrane", "2024-03-15T00:00:00Z crane"),
        *("2024-Mar-15 crane # 4/6", "15th of March, 2024 - crane", "7. 15/03/24 crane"),
        *("Wordle #1000, March 15, 2024: CRANE", "Wordle 1,000, Friday, March 15, 2024: CRANE"),
        *("Mar 15 2024 Day 1001 CRANE", "March 15, 2024\nCRANE", "2024-03-15 crane\nTotal: 1"),
        *("Wordle answers\ncrane (2024-03-15)", "number,word,first used\n1000,crane,2024-03-15"),
        "word,seen,updated\ncrane,2024-03-15,2024-04-01",
        "word,date,repeated letters\ncrane,2024-03-15,double",
        '[{"dt": "2024-03-15", "word": "crane"}]',
        "date,first guess,answer\n2024-03-15,slate,crane",
        "Wordle,Date,Answer\n1000,2024-03-15,crane",
        "#,Date,Word\n1000,45366,crane",
        "Wordle #;Day;Date;Word\n1000;Friday;15.03.2024;crane",
        "date,word\nMarch 15, 2024,crane",
        'date,word,notes\n"March 15, 2024",crane,"tried slate,\nwhack"',
        "date,word,guesses\n2024-03-15,crane,four\n2024-03-16,,\n2024-03-17\n,Total,4",
        "Games,,\nSaved 2024-04-01,,\n,,\ndate,word,opener\n2024-03-15,crane,slate",
        *("date word opener\n2024-03-15 crane slate", "2024-03-15,crane\ndate,word"),
        "| # | Date | Word |\n|---|---|---|\n| 1000 | 2024-03-15 | **crane** |",
        "year,month,day,word\n2024,3,15,crane",
        '{"results": [{"date": "2024-03-15", "number": 7, "word": "CRANE"}], "tags": ["daily"]}',
        '{"id": 9, "solution": "crane", "print_date": "2024-03-15", "editor": "Tracy"}',
        '[{"day": 1000, "date": 1710460800000, "answer": "crane", "guesses": ["slate"]}]',
        *('{"2024-03-15": "crane"}', '{"2024": {"2024-03-15": "crane"}}'),
        '{"2024-03-15": {"word": "crane"}, "name": "daily"}',
        '{"date": "2024-03-15", "puzzle": {"word": "crane"}, "opener": {"word": "slate"}}',
        '```json\n// answers\n{"2024-03-15": "crane"}\n```',
        '[["2024-03-15", 1000, "crane"]]',
        '[["date", "opener", "word"], ["2024-03-15", "slate", "crane"]]',
        '["2024-03-15 crane"]',
        '{"date": "2024-04-01", "answers": [{"date": "2024-03-15", "word": "crane"}]}',
        "date,word\n2024-03-15,crane,tough",
    ],
)
def test_one_dated_answer(text):
    assert read_history(text).wordle == BOTH[:1]


@pytest.mark.parametrize(
    "text",
    [
        "crane\n2024-03-15\nslate\n2024-03-16",
        "2024-03-14\n2024-03-15\ncrane\n\n2024-03-16\nslate\n2024-03-17",
        "Answers\nCRANE\n#1000\nFriday, March 15, 2024\nSLATE\n#1001\nSaturday, March 16, 2024",
        "March 2024\n2024-03-15 crane\n2024-03-16 slate\nApril",
        "History\n2024-03-15\ncrane\n2024-03-16\nslate\nEnd",
        "2024-03-15 crane\n16 avril 2024 toxin\n2024-03-16 slate",
        '{"date": "2024-03-15", "word": "crane"}\n{"date": "2024-03-16", "word": "slate"}',
        '{"crane": "2024-03-15", "slate": "2024-03-16"}',
        "date,word\n2024-03-15,crane\ndate,word\n2024-03-16,slate",
    ],
)
def test_each_answer_gets_its_own_date(text):
    assert read_history(text).wordle == BOTH


@pytest.mark.parametrize(
    "text",
    [
        *("crane, slate", "CRANE | SLATE", "1. crane\n2. slate", "Wordle 1: crane\nslate #2"),
        *("March 2024\ncrane\nslate", "March\ncrane\nApril\nslate", "2024 April\ncrane slate"),
        *("words\ncrane\nslate\ntotal: 2", "Used words\ncrane\nslate", "Guess\ncrane\nslate"),
        *("word,count\ncrane,45000\nslate,2", '{"1": "crane", "2": "slate"}', "[crane, slate]"),
        *("Notes:\ncrane\nslate", "Round 1\ncrane\nRound 2\nslate", '["crane", "slate"]'),
        *('{"updated": "2024-04-01", "past_answers": ["crane", "slate"]}', "crane\ncat\nslate"),
        '[{"word": "crane"}, {"word": "slate"}]',
    ],
)
def test_titles_and_numbers_are_neither_answers_nor_dates(text):
    assert read_history(text, "saved 2024-04-01.txt").wordle == [("", "crane"), ("", "slate")]


@pytest.mark.parametrize(
    "text", ["crane\nmarch\ntotal", "CRANE, MARCH, TOTAL", "1 crane\n2 march\n2024-03-15 Total"]
)
def test_a_label_written_like_the_answers_is_one(text):
    assert [answer.word for answer in read_history(text).wordle] == ["crane", "march", "total"]


@pytest.mark.parametrize(
    "text",
    [
        f"3/14/26, 7:02 AM - Robin: Wordle 1,729 2/6\n{SQUARES}",
        "3/14/26, 7:02 AM - Robin: Wordle 1,729 2/6",
        "[14/03/2026, 07:02:11] Robin: \n[15/03/2026, 07:02:11] Daisy: ",
        f"Robin\n3/14/26\nWordle 1,729 2/6\n{SQUARES}",
        "Robin\nWordle 1,729 2/6\nDaisy\nWordle 1,729 4/6",
        f'2/17/2026 7:10:00\tDaisy\t"Wordle 1,704 2/6\n{SQUARES}"',
        *("2/17/2026\tDaisy\t4\n2/18/2026\tRobin\t3", "Daisy 4\nRobin 3\nPeter 5"),
        "2024-03-15 Daisy\n2024-03-16 Robin\n2024-03-17 Daisy\n2024-03-18 Daisy",
        *("date,winner\n2024-03-15,daisy", "Datum,Sieger\n2024-03-15,Daisy"),
        *("date opener\n2024-03-15 slate", '[{"date": "2024-03-15", "player": "daisy"}]'),
        *("2024-03-15 slate whack crane", "2024-03-15\nslate\nwhack\ncrane"),
        *("crane\n2024-03-15\nslate", "crane bygbb\nslate ggggg", "crane,45000\nslate,45001"),
        '{"date": "2024-03-15", "answers": ["crane", "slate", "whack", "frost"]}',
        "2024-03-15 crane\n2024-03-15 slate\n2024-03-16 whack\n2024-03-16 frost",
        *("date,word\n2024-03-15,perro\n2024-03-16,hielo", "2019-03-15 crane", "2099-03-15 crane"),
        *("16 avril 2024 toxin", "March 15 crane\nMarch 16 slate\nMarch 17 whack"),
        *("Hello there\nGreat guess", "fifty\nforty\nmotif\nmotor\nrotor"),
        "The answer for March 15, 2024 was not CRANE.",
        '{"2024-03-15": {"daisy": 4}}',
    ],
)
def test_anything_else_is_refused_with_a_way_that_works(text):
    with pytest.raises(InputError, match=r"like 2024-03-15|t/fimory|one answer a day|players"):
        read_history(text)


@pytest.mark.parametrize(
    "document",
    [
        {"print_date": "2024-03-15", "game": {"boardState": ["slate", "crane"]}},
        {"date": "2024-03-15", "guesses": [{"word": "slate"}, {"word": "crane"}]},
        {"solutions": ["crane"], "guesses": ["slate"]},
        {"dates": ["2024-03-15", "2024-03-16"], "words": ["crane", "slate"]},
        {"date": {"0": "2024-03-15", "1": "2024-03-16"}, "word": {"0": "crane", "1": "slate"}},
        {"players": ["daisy", "robin"]},
        {"start": "2024-03-15"},
    ],
)
def test_words_that_json_does_not_name_as_past_answers_are_not_taken(document):
    assert not read_history(json.dumps(document))


def test_what_was_skipped_is_told_by_cause():
    text = "crane, slate, black, trial\nqqqqq\n2024-02-30 whack\n2024-03-01 frost cumin\nTotal: 7"
    assert describe_contents(read_history(text)) == (
        'Found 4 Wordle answers. Skipped 1 entry with no word that Wordle accepts: "qqqqq". '
        "Skipped 1 entry with an incomplete or impossible date: "
        '"2024-02-30 whack". '
        'Skipped 1 entry in an unknown format: "2024-03-01 frost cumin". '
        'Skipped 1 entry with a title or a total: "Total: 7".'
    )


@pytest.mark.parametrize(
    "write",
    [
        lambda pairs: "\n".join(map(" ".join, pairs)),
        lambda pairs: "\n".join(map(",".join, [("date", "word"), *pairs])),
        lambda pairs: json.dumps(dict(pairs)),
        lambda pairs: json.dumps(pairs),
        lambda pairs: json.dumps([{"date": date, "word": word} for date, word in pairs]),
    ],
)
def test_the_order_of_a_date_is_settled_by_the_file_or_refused(write):
    def first(*dates):
        return read_history(write(list(zip(dates, WORDS, strict=False)))).wordle[0].date

    assert first("01/02/2024", "15/03/2024") == "2024-02-01"
    assert first("01/02/2024", "03/15/2024") == "2024-01-02"
    assert first("24-03-25", "01-04-25") == first("24.03.25") == "2025-03-24"
    for dates, cause in (
        (["01/02/2024"], "day first or month first"),
        (["24-03-15", "24-03-30"], "could be day first or year first"),
        (["13/01/2024", "01/14/2024"], "isn't written like the others"),
    ):
        with pytest.raises(InputError, match=cause):
            first(*dates)


@pytest.mark.parametrize(
    "write", ["\n".join, json.dumps, lambda words: "\n".join(f"2024-03-15 {w}" for w in words[:50])]
)
def test_a_word_list_is_no_history(write):
    with pytest.raises(InputError, match="one answer a day"):
        read_history(write(WORDS))


def test_dated_answers_may_run_a_year_ahead():
    days = [days_after(today("wordle"), n) for n in (0, 366, 367)]
    history = read_history(json.dumps(dict(zip(days, WORDS, strict=False))))
    assert [answer.date for answer in history.wordle] == days[:2]


def test_a_crowded_day_is_skipped_and_a_changed_answer_is_noted():
    days = [1, 1, 1, 2, 2, 3, 4, 5]
    history = read_history("\n".join(f"2024-03-0{d} {WORDS[n]}" for n, d in enumerate(days)))
    assert [answer.word for answer in history.wordle] == WORDS[3:8]
    assert "two answers for 1 day, such as Mar 2, 2024" in history.notes[0]
    assert len(history.skipped) == 3


@pytest.mark.parametrize("unit", ["crane ", "crane\n", '"crane",', "[],"])
def test_a_huge_history_is_refused(unit):
    with pytest.raises(InputError, match="limit"):
        read_history("[" + unit * 2_000_001)


@pytest.mark.parametrize("unit", ["2024-03-15\ncrane\n", "crane\n"])
def test_a_history_past_the_limit_is_never_cut_short(monkeypatch, unit):
    monkeypatch.setattr("puzzle_core.history.puzzles.MAX_ENTRIES", 10)
    assert read_history(unit * 10)
    with pytest.raises(InputError, match="limit"):
        read_history(unit * 11)


def test_stored_lines_read_back_whole_however_implausible():
    rng = random.Random(1)
    answers = sorted(PastAnswer(rng.choice(["", "2024-03-15", "2099-01-01"]), w) for w in WORDS)
    assert read_own_lines(write_history(History(answers))["wordle"]).wordle == answers


def test_any_accepted_word_reads_back_from_any_form():
    rng = random.Random(1)
    forms = ["{d} {w}", "{w}\t{d}", "Wordle #{n}, {d}: {w}", "{d}\n{w}", "{w}\n{d}", "{n},{d},{w}"]
    for form in forms:
        words = ["march", "today", *rng.sample(WORDS, 300)]
        days = [(days_after("2021-06-19", n), word) for n, word in enumerate(words)]
        text = "\n".join(form.format(d=d, w=w, n=n) for n, (d, w) in enumerate(days))
        assert read_history(text).wordle == days, form
