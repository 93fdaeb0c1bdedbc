"""What the blind solver learns, what it says about it, and what it leaves alone."""

from itertools import compress
from random import Random

import pytest

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.blind import QUESTION, SIBLINGS, BlindSolver
from pytest_qgen.probes.blind.logit import assign_folds, sample_by_video
from pytest_qgen.probes.option_table import source_videos
from pytest_qgen.rules.questions import check_questions, shortcuts
from tests.support.question_sets import WORDS


def items_of(size, seed=0):
    """All options are as long as each other, so that no fixed shortcut sees a giveaway."""
    rng, words = Random(seed), [word.ljust(10, "s") for word in WORDS]
    return [
        Question(
            f"What {' '.join(rng.sample(WORDS, 4))} {number}?",
            [f"{first} {rng.choice(words)}" for first in rng.sample(words, 4)],
            rng.randrange(4),
            id=f"q{number}",
            video_id=f"v{number // 4}",
        )
        for number in range(size)
    ]


def messages(items, rule):
    return [finding.text for finding in check_questions(items).findings if finding.rule == rule]


def value(items, name):
    return next(m for m in check_questions(items).measures if m.name == name and not m.group)


def key(change):
    def plant(item):
        item.options[item.key] = change(item.options[item.key])

    return plant


def distractors(change):
    def plant(item):
        wrong = [at for at in range(4) if at != item.key]
        for number, at in enumerate(wrong):
            item.options[at] = change(item.options[at], number)

    return plant


def stem(change):
    def plant(item):
        item.question = change(item)

    return plant


def numbers(item):
    start = int(item.id[1:]) * 7 + 1000
    key(lambda _: str(start + 1))(item)
    distractors(lambda _, number: str(start + (0, 2, 3)[number]))(item)


def rhyme(item):
    number = int(item.id[1:]) % 4
    item.question += " " + ("north", "south", "east", "west")[number]
    for at in range(4):
        item.options[at] += " " + ("aa", "bb", "cc", "dd")[(number + at - item.key) % 4]


IN_OPTIONS = {
    "a stop": (key(lambda text: text[:-1] + "."), "ends in '.' is the key in 300 of the 300"),
    "no stop": (distractors(lambda text, _: text[:-1] + "."), "ends in '.' is the key in 0 of"),
    "a capital": (key(str.capitalize), "starts with a capital is the key in 300 of the 300"),
    "two spaces": (key(lambda text: text[:-1].replace(" ", "  ")), "has '  ' is the key in 300"),
    "a curly quote": (key(lambda text: text[:-2] + "’s"), "is the key in 300 of the 300"),
    "a hidden space": (key(lambda text: text[:-1] + "\u200b"), r"ends in '\u200b' is the key"),
    "a hedge": (key(lambda text: "presumably" + text[10:]), "'presumably' is the key in 300"),
    "a Chinese hedge": (key(lambda text: "大概" + text[2:]), "is the key in 300 of the 300"),
    "an adverb in the others": (
        distractors(lambda text, _: "absolutely" + text[10:]),
        "'absolutely' is the key in 0 of the 300",
    ),
    "the same distractors": (
        distractors(lambda _, number: "abc"[number] * 10 + " " + "xyz"[number] * 10),
        "is the key in 0 of the 300",
    ),
    "the middle number": (numbers, "number is the key in"),
}
IN_QUESTION = {
    "its letter": (stem(lambda i: f"{i.question} Answer: {'ABCD'[i.key]}"), "letter stands in"),
    "its letter in Chinese": (stem(lambda i: f"{i.question}答案是{'ABCD'[i.key]}"), "letter"),
    "its small letter": (stem(lambda i: f"{i.question} ({'abcd'[i.key]})"), "in the question"),
    "its number": (stem(lambda i: f"[gt={i.key}] {i.question}"), "in the question, option"),
    "a word that goes with a word": (rhyme, "in the question, an option with the word"),
}


@pytest.mark.parametrize("name", IN_OPTIONS)
def test_giveaway_in_the_options_is_told(name):
    plant, words = IN_OPTIONS[name]
    list(map(plant, items := items_of(300)))
    (text,) = messages(items, "blind-options")
    assert words in text.partition("What gives the key away: ")[2]


@pytest.mark.parametrize("name", IN_QUESTION)
def test_giveaway_in_the_question_is_told_and_hidden_from_the_options_view(name):
    plant, words = IN_QUESTION[name]
    list(map(plant, items := items_of(300)))
    (finding,) = check_questions(items).errors
    assert finding.rule == "blind-question"
    assert words in finding.text.partition("What gives the key away: ")[2]


def test_giveaway_in_a_fifth_of_the_items_has_counts_examples_and_an_identity():
    items = items_of(1200)
    list(map(key(lambda _: "cannot tell"), items[::5]))
    (finding,) = [f for f in check_questions(items).errors if f.rule == "blind-options"]
    assert "'cannot tell' is the key in 240 of the 240 items that offer it" in finding.text
    assert finding.text.endswith("include q0, q5, q10")
    assert (finding.identity, finding.size) == ("'cannot tell'", pytest.approx(15, abs=3))


def test_sibling_that_leaks_is_named_in_a_warning():
    items = items_of(400)
    for item, sibling in zip(items[::2], items[1::2], strict=True):
        sibling.question = f"What follows {item.options[item.key]}?"
    verdict = check_questions(items)
    (finding,) = [f for f in verdict.findings if f.rule == "blind-siblings"]
    assert (finding.severity, verdict.errors) == ("warning", [])
    assert any(
        f"the key of {item.id}, {item.options[item.key]!r}, shows in the question {sibling.id}, "
        f"{sibling.question!r}" in finding.text
        for item, sibling in zip(items[::2], items[1::2], strict=True)
    )


@pytest.mark.parametrize("same_question", [True, False])
def test_set_balanced_by_construction_passes(same_question):
    rng, items = Random(0), []
    for item in items_of(300):
        for right, at in zip(item.options, rng.sample(range(4), 4), strict=True):
            options = rng.sample([text for text in item.options if text != right], 3)
            options.insert(at, right)
            question = item.question + f" {len(items)}" * (not same_question)
            items.append(
                Question(question, options, options.index(right), video_id=str(len(items)))
            )
    rng.shuffle(items)
    assert check_questions(items).findings == []


def test_no_item_is_answered_from_its_own_video_or_question():
    items = items_of(400)
    for item, twin in zip(items[:40:4], items[200:240:4], strict=True):
        twin.question = item.question
    folds = assign_folds(items, source_videos(items), seed=0)
    assert sorted(set(folds)) == [0, 1, 2, 3, 4]
    for field in ("video_id", "question"):
        names = [getattr(item, field) for item in items]
        assert len(set(zip(names, folds, strict=True))) == len(set(names))


def test_result_depends_on_the_seed_and_not_on_the_order():
    items = items_of(200)

    def credit(items, seed):
        return BlindSolver(items, seed=seed).guesses(QUESTION).credit.tolist()

    assert credit(items, 0) == credit(items[::-1], 0)[::-1] != credit(items, 1)


def test_clips_count_as_their_source_video_only_where_the_set_bears_it_out():
    def videos(ids):
        return source_videos([Question("?", [], 0, video_id=name) for name in ids])

    assert videos(f"film{n // 2}_{n}.5_{n + 9}.0" for n in range(10))[:3] == [
        *("film0", "film0", "film1")
    ]
    assert len(set(videos(f"video_{n}_{n + 1}" for n in range(10)))) == 10


def test_large_set_is_sampled_by_video_and_says_so(monkeypatch):
    monkeypatch.setattr(shortcuts, "SOLVER_SAMPLE", 200)
    verdict = check_questions(items_of(600))
    assert {m.name: m.n for m in verdict.measures}.items() >= {
        *(("longest", 600), ("blind-question", 200))
    }
    assert any("a sample of 200 items, drawn by video" in note for note in verdict.notes)
    videos = [f"v{number % 150}" for number in range(600)]
    assert len({videos[number] for number in sample_by_video(videos, 200, seed=0)}) == 50


@pytest.mark.parametrize(
    "items",
    [
        [Question("", ["", ""], 0)],
        [Question("?", ["!", "?"], n % 2, video_id=str(n // 2)) for n in range(30)],
        [Question("Is it?", ["yes", "no"], 0) for _ in range(30)],
        [Question("\ud800", ["\ud800", "\x00", "9" * 400], n % 3) for n in range(30)],
        [Question("word " * 20_000, ["a " * 20_000, "b"], 0) for _ in range(3)],
    ],
    ids=["empty", "no words", "one item repeated", "odd characters", "long"],
)
def test_set_with_nothing_to_learn_from_still_gets_its_measures(items):
    assert 0 <= value(items, "blind-question").value <= 1


def test_no_key_of_a_fold_has_a_say_in_that_folds_answers():
    items = items_of(200)
    list(map(key(str.capitalize), items[::8]))
    before = BlindSolver(items)
    for item in compress(items, before.folds == 2):
        item.key = (item.key + 1) % 4
    rows = (before.folds == 2)[before.table.item_of]
    old, new = before.scores(SIBLINGS), BlindSolver(items).scores(SIBLINGS)
    assert old[rows] == pytest.approx(new[rows])
    assert old[~rows] != pytest.approx(new[~rows])


def test_one_template_in_one_video_is_still_learnt():
    rng, options = Random(0), ["left", "down", "back"]
    orders = [rng.sample(options, 3) for _ in range(100)]
    items = [Question("Which way?", order, order.index("down")) for order in orders]
    (text,) = messages(items, "blind-options")
    assert "'down' is the key in 100 of the 100" in text
