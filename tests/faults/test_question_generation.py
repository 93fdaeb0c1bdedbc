"""Bugs in question generation, Q1 to Q16, each put into the reference from outside."""

import pytest

from pytest_qgen.formats.prompts import Prompts
from qgen_reference.questions import config, options, selector
from qgen_reference.questions.profiles import batch, ports
from qgen_reference.questions.run import duplicates, output, slot, store
from tests.support.breaking import judged, rewrite

SELECTOR, STORE = "test_selector::TestBatch", "test_store::TestStore"
PIPELINE = "test_pipeline::TestPipeline"


def edit(module, old, new):
    return lambda monkeypatch: rewrite(monkeypatch, module, old, new)


def in_the_pool(old, new):
    return edit(selector, old, new)


def strict_rubric(monkeypatch):
    fill = Prompts.fill
    passage = "An option with partial or local evidence passes"
    stricter = "Fail the question if any other option has partial evidence"
    monkeypatch.setattr(Prompts, "fill", lambda *a, **k: fill(*a, **k).replace(passage, stricter))


def shared_stream(monkeypatch):
    stream = "self.run.meter.__dict__.setdefault('rng', __import__('random').Random(1))"
    rewrite(monkeypatch, slot, "self.rng = slot.random(number)", f"self.rng = {stream}")


BAND_TEST = "low <= round(pair[1], PRECISION) <= high"
FAULTS = [
    (
        "Q1",
        "The gates get the first video's tree after a retry moved on",
        "QG-1.1",
        PIPELINE,
        edit(
            slot,
            "self.strategy, self.video.tree",
            "self.strategy, self.run.videos[self.slot.dealt('video', len(self.run.videos))].tree",
        ),
    ),
    (
        "Q2",
        "The per-video file omits sub_pattern",
        "QG-2.2",
        PIPELINE,
        edit(
            output,
            ".append(serialize(question))",
            ".append({k: v for k, v in serialize(question).items() if k != 'sub_pattern'})",
        ),
    ),
    (
        "Q3",
        "A non-AR type calls the selector",
        "QG-3.3",
        PIPELINE,
        edit(slot, "if strategy.uses_grounded_selector:", "if strategy.family != 'COUNTING':"),
    ),
    ("Q3", "All slots draw from one random stream", "QG-3.3", PIPELINE, shared_stream),
    (
        "Q4",
        "--seed resets the selector's settings",
        "QG-6.4",
        PIPELINE,
        edit(
            config,
            "    return config.replace(**{",
            "    if options.get('seed') is not None:\n"
            "        config = config.replace(candidate_pool_size=24)\n"
            "    return config.replace(**{",
        ),
    ),
    (
        "Q5",
        "The migration fails on a second opening",
        "QG-4.2",
        STORE,
        edit(store, "CREATE TABLE IF NOT EXISTS", "CREATE TABLE"),
    ),
    (
        "Q5",
        "The migration loses rows",
        "QG-4.2",
        STORE,
        edit(
            store, 'ADD COLUMN {column}")', 'ADD COLUMN {column}").execute(f"DELETE FROM {table}")'
        ),
    ),
    (
        "Q6",
        "The band has no lower bound",
        "QG-5.1",
        SELECTOR,
        edit(selector, BAND_TEST, "pair[1] <= high"),
    ),
    (
        "Q6",
        "The band has no upper bound",
        "QG-5.1",
        SELECTOR,
        edit(selector, BAND_TEST, "low <= pair[1]"),
    ),
    (
        "Q6",
        "Plain floats lose the band's edges",
        "QG-5.2",
        SELECTOR,
        edit(selector, "round(correct_score - delta, PRECISION)", "correct_score - delta"),
    ),
    (
        "Q6",
        "The three lowest are taken",
        "QG-5.1",
        SELECTOR,
        edit(selector, "[:DISTRACTORS]", "[-DISTRACTORS:]"),
    ),
    (
        "Q7",
        "Annealing widens before it grows the pool",
        "QG-5.7",
        SELECTOR,
        in_the_pool("if rounds < config.most_pools:", "if rounds in (0, 3):"),
    ),
    (
        "Q7",
        "Annealing moves delta_low",
        "QG-5.7",
        SELECTOR,
        in_the_pool(
            "pool.select(config.delta_low,", "pool.select(config.delta_low * (rounds < 2),"
        ),
    ),
    (
        "Q7",
        "Annealing calls the model to widen",
        "QG-5.7",
        SELECTOR,
        in_the_pool(
            "rounds >= 2:\n",
            "rounds >= 2:\n            await pool._grader.score([correct_text])\n",
        ),
    ),
    (
        "Q7",
        "Annealing takes the key's second score",
        "QG-5.7",
        SELECTOR,
        in_the_pool(
            "if self.key_score is None:\n            self.key", "if True:\n            self.key"
        ),
    ),
    (
        "Q8",
        "A hard fail stores no observation",
        "QG-6.2",
        PIPELINE,
        edit(
            slot,
            "self.run.store.update_selector_scores(",
            "outcome.hard_fail or self.run.store.update_selector_scores(",
        ),
    ),
    (
        "Q9",
        "A selector error leaves the attempt undecided",
        "QG-4.4",
        PIPELINE,
        edit(
            slot,
            "attempt.reject(rejection)",
            "reason.startswith('selector: exp') or attempt.reject(rejection)",
        ),
    ),
    (
        "Q10",
        "A NaN score becomes 1.0",
        "QG-5.9",
        SELECTOR,
        edit(
            ports,
            "    if not -_SLACK",
            "    if str(value).lower() == 'nan':\n        return 1.0\n    if not -_SLACK",
        ),
    ),
    (
        "Q10",
        "A null score crashes the run",
        "QG-5.9",
        SELECTOR,
        edit(ports, "float(str(value))", "float(value)"),
    ),
    (
        "Q11",
        "The pool keeps a copy of the key",
        "QG-5.3",
        SELECTOR,
        in_the_pool("[self._key, *known])", "known)"),
    ),
    (
        "Q12",
        "The selector always scores the key first",
        "QG-5.5",
        SELECTOR,
        in_the_pool(
            "self._shuffler.shuffle(asked)", "asked[1:] = self._shuffler.sample(fresh, len(fresh))"
        ),
    ),
    (
        "Q12",
        "The pipeline gives the selector no seed",
        "QG-5.5",
        PIPELINE,
        edit(slot, "shuffle_seed=self.rng.getrandbits(31)", "shuffle_seed=None"),
    ),
    (
        "Q13",
        "The key is always A",
        "QG-6.5",
        PIPELINE,
        edit(slot, 'self.slot.dealt("key", OPTIONS)', "0"),
    ),
    (
        "Q13",
        "The shuffle moves the options and not the answer",
        "QG-6.5",
        PIPELINE,
        edit(options, "ascii_uppercase[shuffled.index(key)]", "question.answer"),
    ),
    (
        "Q14",
        "An unreadable verdict passes",
        "QG-8.2",
        PIPELINE,
        edit(
            batch,
            'if verdict not in ("pass", "fail"):',
            'if verdict != "fail":\n            return None\n        if False:',
        ),
    ),
    ("Q15", "The multi_true rubric fails partial evidence", "QG-8.1", PIPELINE, strict_rubric),
    (
        "Q16",
        "Two concurrent slots accept one question",
        "QG-8.3",
        PIPELINE,
        edit(duplicates, "if slot == min(self._running):", "if True:"),
    ),
]


@pytest.mark.parametrize(
    ("requirement", "tests", "damage"),
    [pytest.param(*fault[2:], id=f"{fault[0]} {fault[1]}") for fault in FAULTS],
)
def test_fault_is_caught(project, monkeypatch, requirement, tests, damage):
    damage(monkeypatch)
    result, raised = judged(project, tests, requirement)
    # These would say that the fault was put in wrongly, not that it was caught.
    assert not {kind for _, kind in raised} & {NameError, AttributeError, SyntaxError}
    result.stdout.fnmatch_lines([f"requirements: * failed (*{requirement}*"])


@pytest.mark.parametrize("tests", [SELECTOR, STORE, PIPELINE])
def test_unbroken_reference_raises_no_alarm(project, tests):
    requirement = next(fault[2] for fault in FAULTS if fault[3] == tests)
    result, raised = judged(project, tests, requirement)
    assert (result.ret, raised) == (0, [])


def test_key_that_is_marked_in_a_fixed_place_is_caught(project, monkeypatch):
    """Its requests are alike for every key, so comparing them shows nothing."""
    rewrite(monkeypatch, selector, "self._shuffler.shuffle(asked)", "pass")
    project.makepyfile("from tests.acceptance.test_selector import TestBatch")
    result = project.runpytest_inprocess("-k", "does_not_mark")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*the key has one place under every seed*"])
