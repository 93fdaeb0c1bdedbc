"""Each command of a report runs as printed, and then its findings are gone, or it says why not."""

import json
import shutil
import subprocess

import pytest

import pytest_qgen.plugin.question_items  # noqa: F401  # scipy loads only once, so not in an inner run.
from pytest_qgen.report.schema import read_report
from tests.support.cli import Qgen
from tests.support.question_sets import fair_set, plant, save
from tests.support.real_data import real_data
from tests.support.reviews import decide
from tests.support.vaults import writable_copy

AWKWARD = "-it's $HOME; `x`"


def words_of(command):
    """Let a real shell take the command apart."""
    printed = subprocess.check_output(["sh", "-c", f"printf '%s\\0' {command}"], text=True)
    return printed.split("\0")[:-1]


def value_after(option, words):
    words = [part for word in words for part in word.split("=", 1)]
    return words[words.index(option) + 1] if option in words else None


class Follower:
    """Someone who checks data, and does what the report says."""

    def __init__(self, project, option, source, *options):
        self.project, self.option, self.source, self.options = project, option, source, options
        # What each command that failed said, by the rules that it was for.
        self.refusals = {}

    def check(self, source, *more):
        given = (f"{self.option}={source}", *self.options, *more)
        self.printed = self.project.runpytest(*given, "--qgen-report=r.json").stdout.str()
        return read_report(self.project.path / "r.json")

    def follow(self):
        """Return the rules whose commands were run."""
        report, printed, followed = self.check(self.source), self.printed, set()
        for step in filter(lambda step: step.command, report.steps):
            assert f" {step.command}\n" in printed
            rules = {cause.rule for cause in step.causes}
            subjects = {finding.subject for finding in report.findings if finding.rule in rules}
            self._run(words_of(step.command), rules, subjects)
            followed |= rules
        return followed

    def _run(self, words, rules, subjects):
        program, *arguments = words
        if program == "pytest":
            assert self.project.runpytest(*arguments).ret == 0
            baseline = value_after("--qgen-baseline", words)
            after = self.check(self.source, f"--qgen-baseline={baseline}")
        else:
            result = Qgen(self.project.path).run(*arguments)
            if result.exit_code:
                self.refusals |= dict.fromkeys(rules, result.output)
                return
            if arguments[0] == "review":
                page = (self.project.path / self.source).with_suffix(".review.html").read_text()
                assert all(f'"id": {json.dumps(subject)}' in page for subject in subjects)
                return
            after = self.check(value_after("--out", words) or self.source)
        assert rules.isdisjoint(cause.rule for step in after.steps for cause in step.causes)


def test_broken_items_skewed_keys_and_a_review(project):
    items = fair_set(120)
    for item in items[::2]:
        item["answer"] = "B"
    items[1]["options"][0] = items[1]["options"][1]
    items[3] |= {"question_id": "-q 3", "options": ["nan", "a", "b", "c"]}
    items += [items[5] | {"question_id": "copy"}]
    path = save(project.path / f"{AWKWARD}.json", items)
    decide(path, {7: "reject"})
    follower = Follower(project, "--qgen-questions", path.name)
    assert follower.follow() >= {
        *("question-options-equal", "question-repeated", "question-option-damaged"),
        *("shortcut-position", "review-applied"),
    }
    assert set(follower.refusals) <= {"blind-options", "blind-question"}


def test_reading_options_and_models_answers_are_carried_along(project):
    rows = [
        {
            "id": f"q{n}",
            "stem": f"Why {n}?",
            "texts": ["cat", "dog", "hen", "cow"],
            "gold": 1 + n % 3,
        }
        for n in range(12)
    ]
    rows[0]["texts"] = ["cat", "cat", "hen", "cow"]
    save(project.path / "set.json", rows)
    (project.path / "my models.csv").write_text("id,one,two,three\nq1,D,D,D\nq2,C,C,C\n")
    reading = ("--qgen-fields=question=stem,options=texts,answer=gold", "--qgen-answers=index1")
    answered = "--qgen-predictions=my models.csv"
    follower = Follower(project, "--qgen-questions", "set.json", *reading, answered)
    assert follower.follow() == {"question-options-equal", "key-disputed"}
    assert follower.refusals == {}
    assert "3 of 3 models choose D" in (project.path / "set.review.html").read_text()


def test_set_that_pruning_cures(project):
    pytest.importorskip("sklearn")
    items = fair_set(300)
    plant(items[::5], "longest")
    save(project.path / "set.json", items)
    follower = Follower(project, "--qgen-questions", "set.json")
    assert "shortcut-longest" in follower.follow()
    assert follower.refusals == {}


def test_set_that_pruning_cannot_cure_is_told_so(project):
    pytest.importorskip("sklearn")
    save(project.path / "set.json", plant(fair_set(100), "longest"))
    follower = Follower(project, "--qgen-questions", "set.json")
    assert "shortcut-longest" in follower.follow()
    assert "cannot be cured by pruning" in follower.refusals["shortcut-longest"]


def test_damaged_vault(project, vault):
    root = shutil.move(vault, project.path / AWKWARD)
    (root / "System/PaperForge/ocr/MOSS0001/index/structure-tree.json").write_text("{")
    follower = Follower(project, "--qgen-vault", AWKWARD)
    assert "tree-readable" in follower.follow()
    assert follower.refusals == {}


def test_search_whose_scores_the_baseline_lacks(project, built):
    (project.path / "my queries.csv").write_text("query,paper\nmoss on roof tiles,MOSS0001\n")
    baseline = "--qgen-baseline=b.json"
    project.runpytest(f"--qgen-vault={built.root}", baseline, "--qgen-baseline-update")
    follower = Follower(
        project, "--qgen-vault", built.root, baseline, "--qgen-queries=my queries.csv"
    )
    assert follower.follow() == {"search-baseline"}


def test_vault_that_paperforge_embedded(project):
    writable_copy(real_data("vaults", "rev_b_embedded"), project.path / "vault")
    follower = Follower(project, "--qgen-vault", "vault")
    assert follower.follow() >= {"object-fields", "prose-lost", "search-ranks", "index-totals"}
    assert follower.refusals == {}
