"""Games to put in a journal, and the page's way of asking about them."""

import json

from puzzle_core.api import Api
from puzzle_core.base.dates import days_after
from puzzle_core.wordle.rules import score
from tests.examples import ANSWERS

TODAY = "2024-03-10"
LOST = ("crane", "fight", "light", "might", "night", "sight")


def day(back):
    return days_after(TODAY, -back)


def wordle(*guesses, answer=None, **fields):
    rows = [{"word": word, "marks": score(word, answer or guesses[-1])} for word in guesses]
    return {"rows": rows, **fields}


def bee(*found, **fields):
    return {"letters": "tmyrifo", "found": [*found], **fields}


def official(*dates):
    puzzles = ({"date": d, "letters": "tfimory", "answers": " ".join(ANSWERS)} for d in dates)
    return {f"{puzzle['date']}/tfimory": puzzle for puzzle in puzzles}


def win(date, word):
    return {f"{date}/{word}": {"date": date, "word": word}}


class Page:
    def __init__(self, **collections):
        self.api, self.changes, self.so_far = Api(), collections, []

    def send(self, verb, **args):
        request = {"id": 1, "verb": f"journal.{verb}", "args": args, "changes": self.changes}
        request["days"] = {"wordle": TODAY, "bee": TODAY}
        self.changes = {}
        return json.loads(self.api.handle(json.dumps(request)))

    def ask(self, verb, **args):
        self.so_far = []
        while "progress" in (reply := self.send(verb, **args)):
            self.so_far += filter(None, [reply["soFar"]])
        assert "result" in reply, reply
        return reply["result"]

    def games(self, family="wordle", **args):
        return self.ask("games.page", family=family, **args)

    def lines(self, family="wordle"):
        return [(e["stored"]["id"], e["title"], *e["facts"]) for e in self.games(family)["entries"]]

    def stats(self, **args):
        return self.ask("wordle.stats", **{"notes": {}} | args)

    def quiz(self, **args):
        return self.ask("bee.quiz", **args)


def ids_in(games):
    return [entry["stored"]["id"] for entry in games["entries"]]


def figures(stats):
    return {figure["label"]: figure["value"] for figure in stats["figures"]}
