"""The data that a run is given: its sources, their verdicts, and the baseline."""

import pickle
import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.plugin.data_items import DataSource, RuleItem, SourceChecks
from pytest_qgen.plugin.vault_items import SearchSource, VaultSource
from pytest_qgen.report.baseline import Baseline, read_baseline
from pytest_qgen.report.terminal import printable

if TYPE_CHECKING:
    from pytest_qgen.plugin.question_items import QuestionSource


class DataChecks:
    """The plugin object that is registered when a run has data to check."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        settings.STRICT.enabled(config)  # Refuses a wrong value before anything runs.
        vaults = settings.VAULT.paths(config)
        self._question_files = _question_sources(config)
        self._sources: list[DataSource] = [VaultSource(path, config) for path in vaults]
        queries = (
            [] if vaults or not settings.SEARCH.text(config) else settings.QUERIES.paths(config)
        )
        self._sources += [SearchSource(path, config) for path in queries]
        self._sources += self._question_files
        self._keep_cache_away(vaults)
        try:
            self._prepare_sources()
        except InputError as error:
            raise pytest.UsageError(printable(str(error))) from None
        given = (*settings.DATA, settings.QUERIES) if queries else settings.DATA
        on_command_line = any(config.getoption(setting.option) for setting in given)
        if on_command_line and config.args_source != pytest.Config.ArgsSource.ARGS:
            config.args = []
        # pytest would look for a file of that name.
        self._chosen = [
            found["id"] for found in map(settings.RULE_ID.fullmatch, config.args) if found
        ]
        config.args = [each for each in config.args if not settings.RULE_ID.fullmatch(each)]
        self._check_chosen()

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        """Check here, once. So all rules judge one snapshot, and no worker needs the vault."""
        self._results = pickle.dumps([source.result for source in self._sources])

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["qgen_results"] = self._results

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            for source in self._sources:
                name = self._node_name(source)
                report.result.append(
                    SourceChecks.from_parent(collector, name=name, nodeid=name, source=source)
                )
        return report

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if not self._chosen:
            return
        rules = [item for item in items if isinstance(item, RuleItem)]
        unwanted = [r for r in rules if {r.nodeid, r.checks.nodeid}.isdisjoint(self._chosen)]
        self._config.hook.pytest_deselected(items=unwanted)
        items[:] = [item for item in items if item not in unwanted]

    def questions_by_source(self) -> dict[str, list[Question]]:
        return {str(file.path): file.content.questions for file in self._question_files}

    def _prepare_sources(self) -> None:
        if worker := getattr(self._config, "workerinput", None):
            results = pickle.loads(worker["qgen_results"])
            for source, result in zip(self._sources, results, strict=True):
                source.result = result
        else:
            for source in self._sources:
                source.open()
        updating = settings.BASELINE_UPDATE.enabled(self._config)
        for path in settings.BASELINE.paths(self._config):
            baseline = _checked_baseline(path, may_be_missing=updating)
            for source in () if updating else self._sources:
                source.baseline = baseline

    def _check_chosen(self) -> None:
        names = list(map(self._node_name, self._sources))
        for chosen in self._chosen:
            name, _, rule = chosen.partition("]::")
            if name + "]" * bool(rule) not in names:
                raise pytest.UsageError(
                    f"{chosen} is not in this run, which has {', '.join(names)}"
                )
            if rule and _unknown_rules({rule}):
                raise pytest.UsageError(f"{chosen} names no rule")

    def _node_name(self, source: DataSource) -> str:
        namesakes = [other for other in self._sources if other.path.name == source.path.name]
        number = f"-{namesakes.index(source) + 1}" if len(namesakes) > 1 else ""
        # Escaped as pytest escapes a parameter's id: its cache cannot store every name.
        name = printable(readable(source.path.name)).encode("ascii", "backslashreplace").decode()
        return f"{source.kind}[{name}{number}]"

    def _keep_cache_away(self, vaults: list[Path]) -> None:
        # pytest has no public way to move its cache once it has started.
        cache: Any = getattr(self._config, "cache", None)
        if not hasattr(cache, "_cachedir"):
            return
        place = cache._cachedir.resolve()
        beside_questions = any(place.parent == file.path.parent for file in self._question_files)
        # A folder whose ini file names the questions is a project, and needs its cache.
        in_project = settings.QUESTIONS.lookup(self._config)[1] == "ini"
        if any(map(place.is_relative_to, vaults)) or (beside_questions and not in_project):
            scratch = tempfile.TemporaryDirectory(prefix="qgen-")
            self._config.add_cleanup(scratch.cleanup)
            cache._cachedir = Path(scratch.name, "cache")


def _checked_baseline(path: Path, *, may_be_missing: bool) -> Baseline:
    baseline = read_baseline(path, may_be_missing=may_be_missing)
    if unknown := _unknown_rules({entry.rule for entry in baseline.entries}):
        raise InputError(f"the baseline {path} names {min(unknown)!r}, which is no rule")
    return baseline


def _unknown_rules(names: set[str]) -> set[str]:
    others = names - {rule.name for rule in VaultSource.rules}
    return others and others - _question_rule_names()


# These two import late, since a vault's check has no use for scipy or for a model's client.
def _question_sources(config: pytest.Config) -> list["QuestionSource"]:
    if not (paths := settings.QUESTIONS.paths(config)):
        return []
    from pytest_qgen.plugin.question_items import QuestionSource

    sources: list[QuestionSource] = []
    for path in paths:
        sources.append(QuestionSource(path, config, earlier=sources))
    return sources


def _question_rule_names() -> set[str]:
    from pytest_qgen.rules.questions import PREDICTION_RULES, QUESTION_RULES, SHARED_RULES
    from pytest_qgen.rules.questions.probed import PROBE_RULES
    from pytest_qgen.rules.questions.reviewed import REVIEW_RULES

    rules = (*QUESTION_RULES, *SHARED_RULES, *PREDICTION_RULES, *REVIEW_RULES)
    return {rule.name for rule in (*rules, *PROBE_RULES.values())}
