"""A user's data as test items: one for each rule, however many records there are."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest
from filelock import FileLock

from pytest_qgen import settings
from pytest_qgen.formats.files import InputError, read_json, write_json
from pytest_qgen.layers import watch
from pytest_qgen.report import baseline
from pytest_qgen.report.terminal import examples
from pytest_qgen.rules.findings import Rule, Verdict
from pytest_qgen.rules.vault import VAULT_RULES, check_vault, open_vault


@dataclass(frozen=True)
class Source:
    kind: str
    path: Path
    rules: Sequence[Rule[Any]]
    check: Callable[[Path], Verdict]


class DataChecks:
    """The plugin object that is registered when a run has data to check."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self.strict = settings.STRICT.enabled(config)
        vaults = settings.VAULT.paths(config)
        self._sources = [Source("vault", path, VAULT_RULES, check_vault) for path in vaults]
        scratch = tempfile.TemporaryDirectory(prefix="qgen-")
        config.add_cleanup(scratch.cleanup)
        self._scratch = Path(scratch.name)
        self._keep_cache_out_of(vaults)
        self._updating = settings.BASELINE_UPDATE.enabled(config)
        self._baseline: set[baseline.Entry] = set()
        try:
            for path in () if hasattr(config, "workerinput") else vaults:
                open_vault(path)
            for path in settings.BASELINE.paths(config):
                self._baseline = self._read_baseline(path)
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        on_command_line = settings.VAULT.lookup(config)[1] == settings.VAULT.option
        if on_command_line and config.args_source != pytest.Config.ArgsSource.ARGS:
            config.args = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["qgen_scratch"] = str(self._scratch)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            for source in self._sources:
                name = f"{source.kind}[{self._label(source)}]"
                report.result.append(
                    SourceChecks.from_parent(
                        collector, name=name, nodeid=name, source=source, plugin=self
                    )
                )
        return report

    def verdict_on(self, source: Source) -> Verdict:
        """Check a source once a run, so all rules judge one snapshot, on whichever worker."""
        shared = Path(getattr(self._config, "workerinput", {}).get("qgen_scratch", self._scratch))
        if shared == self._scratch or not shared.is_dir():  # No workers, or another machine's.
            return source.check(source.path)
        file = shared / hashlib.sha256(os.fsencode(source.path)).hexdigest()
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                write_json(file, source.check(source.path))
            return read_json(file, Verdict)

    def excuses(self, finding: baseline.Finding) -> bool:
        entries = baseline.covering(finding)
        return bool(entries if self._updating else entries & self._baseline)

    def _read_baseline(self, path: Path) -> set[baseline.Entry]:
        entries = baseline.read_baseline(path, may_be_missing=self._updating)
        known = {rule.name for rule in VAULT_RULES}
        if unknown := sorted({entry.rule for entry in entries} - known):
            raise InputError(f"the baseline {path} names {unknown[0]!r}, which is no rule")
        return entries

    def _label(self, source: Source) -> str:
        namesakes = [other for other in self._sources if other.path.name == source.path.name]
        number = f"-{namesakes.index(source) + 1}" if len(namesakes) > 1 else ""
        return source.path.name + number

    def _keep_cache_out_of(self, folders: list[Path]) -> None:
        cache = getattr(self._config, "cache", None)
        if cache and any(map(cache._cachedir.resolve().is_relative_to, folders)):
            cache._cachedir = self._scratch / "cache"


class SourceChecks(pytest.Collector):
    def __init__(self, *, source: Source, plugin: DataChecks, **options: Any) -> None:
        super().__init__(**options)
        self.source, self.plugin = source, plugin

    def collect(self) -> Iterator[pytest.Item]:
        for rule in self.source.rules:
            yield RuleItem.from_parent(self, name=rule.name, rule=rule, checks=self)

    @cached_property
    def verdict(self) -> Verdict:
        return self.plugin.verdict_on(self.source)


class RuleItem(pytest.Item):
    def __init__(self, *, rule: Rule[Any], checks: SourceChecks, **options: Any) -> None:
        super().__init__(**options)
        self.rule, self.checks = rule, checks
        self.add_marker(pytest.mark.layer_a)
        self.add_marker(pytest.mark.covers(rule.covers))

    def runtest(self) -> None:
        try:
            verdict = self.checks.verdict
        except InputError as error:
            watch(self).fail(str(error))
        plugin, outcome = self.checks.plugin, watch(self).outcome
        findings = msgspec.to_builtins([f for f in verdict.findings if f.rule == self.name])
        for finding in findings:
            finding["excused"] = plugin.excuses(finding)
        outcome.update(source=verdict.source, notes=verdict.notes, findings=findings)
        if self.name not in verdict.checked:
            outcome["skipped"] = {"rule": self.name, "reason": verdict.skip_reasons[self.name]}
            pytest.skip(verdict.skip_reasons[self.name])
        outcome["rule"] = self.name
        standing = [finding["message"] for finding in findings if not finding["excused"]]
        if standing and (self.rule.severity == "error" or plugin.strict):
            pytest.fail("\n".join(examples(standing, 10)), pytrace=False)
        if findings and not standing:
            pytest.xfail("the baseline excuses its findings")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.checks.source.path, 0, f"{self.name} ({self.rule.covers})"
