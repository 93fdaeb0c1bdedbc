import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.runs import GeneratedQuestion
from pytest_qgen.rules.questions import assert_fair_questions, check_questions
from tests.support.question_sets import TYPES, fair_set, key_of, plant
from tests.support.real_data import real_data

KINDS = ("position", "longest", "shortest", "overlap", "central")


def measured(verdict, group=None):
    return {measure.name: measure for measure in verdict.measures if measure.group == group}


def flagged(verdict):
    return {(finding.rule, finding.subject) for finding in verdict.errors}


@pytest.mark.parametrize(
    ("name", "row", "equal", "learnt"),
    [
        (
            "nextqa_val",
            [4996, 0.2, 0.7998, 0.2065, 0.2269, 0.2299, 0.1999],
            ["5256928210/7", "13884293626/2", "3263908208/7"],
            (0.27, 0.45),
        ),
        ("star_val", [7098, 0.25, 0.3071, 0.2319, 0.2399, 0.2358, 0.2703], [], (0.35, 0.75)),
    ],
)
def test_public_sets(name, row, equal, learnt):
    verdict = check_questions(real_data("questions", f"{name}.csv"))
    assert [round(measure.value, 4) for measure in measured(verdict).values()][:7] == row
    assert [f.subject for f in verdict.findings if f.rule == "question-options-equal"] == equal
    assert measured(verdict)["blind-question"].value >= learnt[0]
    assert measured(verdict)["blind-siblings"].value >= learnt[1]
    assert ("blind-question", f"{name}.csv") in flagged(verdict)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"answer": None}, "question-key-missing"),
        ({"answer": "E"}, "question-key-range"),
        ({"answer": "no such option"}, "question-key-range"),
        ({"answer": "A", "options": ["only"]}, "question-option-count"),
        ({"options": ["A. x", "B. ", "C. y", "D. z"]}, "question-option-empty"),
        ({"options": ["A. The  mug.", "B. x", "C. the mug", "D. y"]}, "question-options-equal"),
        ({"question": " "}, "question-text-empty"),
    ],
)
def test_broken_item_is_named(change, rule):
    items = fair_set(5)
    items[3] |= change
    assert flagged(check_questions(items)) == {(rule, "q3")}


def test_repeat_is_found_in_any_order_but_not_on_another_video():
    (item,) = fair_set(1)
    again = item | {"question_id": "again", "options": item["options"][::-1]}
    elsewhere = item | {"question_id": "elsewhere", "video_id": "bunny"}
    assert flagged(check_questions([item, again, elsewhere])) == {("question-repeated", "again")}


def test_repeat_says_whether_the_answers_differ():
    items = [
        Question("Who?", ["a cat", "a dog"], 0),
        Question("Who?", ["a dog", "A cat."], 1),
        Question("Who?", ["a dog", "a cat"], 0),
    ]
    repeats = check_questions(items).errors
    assert ["another answer" in finding.message for finding in repeats] == [False, True]


def test_option_that_a_spreadsheet_took_for_a_formula_is_a_warning():
    items = fair_set(300)
    items[3]["options"] = ["A. #1", "B. #NAME?", "C. -5 degrees", "D. z"]
    (finding,) = check_questions(items, margin=20).warnings
    assert (finding.rule, finding.subject) == ("question-option-formula", "q3")
    assert "option B is #NAME?" in finding.message


def test_interval_counts_ties():
    # Three options tie as the shortest, and the key is never one of them.
    items = [Question(f"{n}?", ["aa", "bb", "cc", "long"], 3) for n in range(10)]
    shortest = measured(check_questions(items))["shortest"]
    assert (shortest.status, shortest.value) == ("shortcut", 0)
    assert shortest.high < 0.05


def test_ties_share_the_credit_and_chance_follows_the_option_counts():
    found = measured(
        check_questions(
            [
                Question("a red cup?", ["red cup", "red jar", "x"], 0),
                Question("男人拿起了什么杯子", ["杯子", "勺"], 0),
            ]
        )
    )
    values = [found[name].value for name in ("chance", "longest", "shortest", "overlap", "central")]
    assert values == pytest.approx([5 / 12, 3 / 4, 0, 1, 1 / 2])
    assert found["position_p"].expected == pytest.approx([5 / 12, 5 / 12, 1 / 6])


@pytest.mark.parametrize("kind", KINDS)
def test_planted_shortcut_is_flagged(kind):
    items = fair_set(600)
    plant(items[:200], kind)
    assert (f"shortcut-{kind}", "the list") in flagged(check_questions(items))


def test_shortcut_below_chance_is_flagged():
    items = fair_set(400)
    for item in items:
        item["options"][key_of(item) - 1] += " " + "x" * 50
    verdict = check_questions(items)
    assert measured(verdict)["longest"].value == 0
    assert ("shortcut-longest", "the list") in flagged(verdict)


def test_shortcut_in_one_task_type_is_flagged_there():
    items = fair_set(2000) + plant(fair_set(30, seed=1, types=["Rare"]), "longest")
    found = {about for rule, about in flagged(check_questions(items)) if rule == "shortcut-longest"}
    assert found == {"the list [Rare]"}


def test_significant_but_small_is_no_error_until_the_margin_shrinks():
    items = fair_set(8000, types=TYPES[:1])
    plant(items[:350], "longest")
    verdict = check_questions(items)
    assert measured(verdict)["longest"].p < 1e-6
    assert flagged(verdict) == set()
    assert ("shortcut-longest", "the list") in flagged(check_questions(items, margin=2))


def test_p_and_interval_are_the_binomial_ones_where_nothing_ties():
    from scipy.stats import binomtest  # At the top, it would cost every run a second.

    items = [Question(f"q{n}", ["long one", "b", "c", "d"], int(n >= 19)) for n in range(50)]
    longest, exact = measured(check_questions(items))["longest"], binomtest(19, 50, 0.25, "greater")
    assert longest.p == pytest.approx(2 * exact.pvalue)
    assert (longest.low, longest.high) == pytest.approx(
        binomtest(19, 50).proportion_ci(method="wilson")
    )


def test_fair_sets_seldom_raise_an_error():
    shapes = [(40, (4,)), (120, (2, 3, 4, 5, 10)), (300, (4,)), (200, (5,))]
    sets = (fair_set(shapes[seed % 4][0], seed, shapes[seed % 4][1]) for seed in range(20))
    assert sum(bool(check_questions(items).errors) for items in sets) <= 1


def test_too_few_items_is_no_pass():
    verdict = check_questions(fair_set(20))
    assert not any(f"shortcut-{kind}" in verdict.checked for kind in KINDS)
    with pytest.raises(AssertionError, match="not enough evidence: 20 items; it takes about 1900"):
        assert_fair_questions(fair_set(20))
    assert_fair_questions(fair_set(20), allow_few=True)
    with pytest.raises(AssertionError, match="shortcut-longest: the list: the longest option is"):
        assert_fair_questions(plant(fair_set(20), "longest"), allow_few=True)
    with pytest.raises(InputError, match="the list holds no questions"):
        assert_fair_questions([], allow_few=True)


def test_assertion_takes_a_generators_own_objects():
    def generated(items):
        return (GeneratedQuestion(**item, source_nodes=(), difficulty="easy") for item in items)

    assert_fair_questions(generated(fair_set(600)), margin=10)
    with pytest.raises(AssertionError, match=r"the key is B in 100\.0% of 600 items"):
        assert_fair_questions(generated(plant(fair_set(600), "position")))


@pytest.mark.parametrize(
    ("size", "at_a", "caught"), [(10, 10, True), (12, 6, False), (9, 9, False)]
)
def test_small_set_whose_keys_crowd_one_position(size, at_a, caught):
    keys = [0] * at_a + [1, 2, 3] * ((size - at_a) // 3)
    verdict = check_questions(Question(f"q{n}", list("wxyz"), key) for n, key in enumerate(keys))
    assert (("shortcut-position", "the list") in flagged(verdict)) == caught
    if at_a == size:  # Four positions, and two sides.
        assert measured(verdict)["position_p"].p == pytest.approx(8 * 0.25**size)
