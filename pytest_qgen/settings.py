"""The plugin's settings. An option beats the environment, which beats the ini file."""

import contextlib
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import pytest

N = TypeVar("N", int, float)
S = TypeVar("S", bound=str)
RECORD_MODES = ("none", "once", "new_episodes", "all", "rewrite")
# The id of a source's or a rule's item, with the folders that pytest may print before it.
RULE_ID = re.compile(r"(?:\.\.[/\\])*(?P<id>(?:vault|questions|search)\[.+\](?:::[\w@-]+)?)")
_TRUTH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


@dataclass(frozen=True)
class Setting:
    name: str
    kind: Literal["paths", "path", "flag", "text", "lines"]
    help: str
    metavar: str = ""
    default: str = ""
    # The option is `--qgen-<name>` unless it is shared with another plugin.
    shared_option: str = ""

    @property
    def option(self) -> str:
        return self.shared_option or f"--qgen-{self.name.replace('_', '-')}"

    @property
    def ini(self) -> str:
        return f"qgen_{self.name}"

    @property
    def variable(self) -> str:
        return self.ini.upper()

    def declare(self, parser: pytest.Parser) -> None:
        if self.kind in ("paths", "lines"):
            parser.addini(self.ini, self.help, type="linelist")
        else:
            parser.addini(self.ini, self.help)
        if self.shared_option:
            return
        group = parser.getgroup("qgen")
        if self.kind == "flag":
            group.addoption(self.option, action="store_const", const="true", help=self.help)
        else:
            action = "append" if self.kind in ("paths", "lines") else "store"
            group.addoption(self.option, action=action, metavar=self.metavar, help=self.help)

    def lookup(self, config: pytest.Config) -> tuple[list[str], str]:
        """Return the values as given, and where they come from."""
        if sent := getattr(config, "workerinput", {}).get(self.ini):
            return sent[0], sent[1]
        given = config.getoption(self.option, None)
        # A shared option may be another plugin's, with values that mean nothing to us.
        if given and (not self.shared_option or given in RECORD_MODES):
            return _as_list(given), self.option
        if given := os.environ.get(self.variable):
            return given.split(os.pathsep) if self.kind == "paths" else [given], self.variable
        if given := config.getini(self.ini):
            return _as_list(given), "ini"
        return [], "default"

    def for_worker(self, config: pytest.Config) -> tuple[list[str], str]:
        """A worker that was started elsewhere has another folder, environment and ini file."""
        values, origin = self.lookup(config)
        return list(map(str, self.paths(config))) if "path" in self.kind else values, origin

    def text(self, config: pytest.Config) -> str:
        return next(iter(self.lookup(config)[0]), self.default)

    def lines(self, config: pytest.Config) -> list[str]:
        return self.lookup(config)[0]

    def enabled(self, config: pytest.Config) -> bool:
        text = self.text(config).lower() or "false"
        if text not in _TRUTH:
            raise pytest.UsageError(f"{self.ini} is {text!r}; expected true or false")
        return _TRUTH[text]

    def number(self, config: pytest.Config, kind: type[N], least: N, most: N) -> N:
        text = self.text(config)
        with contextlib.suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        what = "a whole number" if kind is int else "a number"
        origin = self.lookup(config)[1].replace("ini", self.ini)
        raise pytest.UsageError(f"{origin} is {text!r}; expected {what} from {least} to {most}")

    def choice(self, config: pytest.Config, choices: tuple[S, ...]) -> S:
        text = self.text(config)
        for choice in choices:
            if choice == text.lower():
                return choice
        origin = self.lookup(config)[1].replace("ini", self.ini)
        raise pytest.UsageError(f"{origin} is {text!r}; expected {' or '.join(choices)}")

    def paths(self, config: pytest.Config) -> list[Path]:
        values, origin = self.lookup(config)
        if not all(map(str.strip, values)):
            raise pytest.UsageError(f"{origin} is given an empty path")
        ini_file = config.inipath if origin == "ini" else None
        base = ini_file.parent if ini_file else config.invocation_params.dir
        # No shell expands the ~ of `--option=~/x`.
        return list(dict.fromkeys((base / Path(v).expanduser()).resolve() for v in values))


def _as_list(given: object) -> list[str]:
    return [str(value) for value in given] if isinstance(given, list) else [str(given)]


VAULT = Setting("vault", "paths", "Check this PaperForge vault. Repeatable.", "DIR")
QUESTIONS = Setting("questions", "paths", "Check this file of questions. Repeatable.", "FILE")
ANSWERS = Setting(
    "answers", "text", "How to read ambiguous answers: letter, index0, index1 or text.", "READING"
)
FIELDS = Setting(
    "fields", "text", "Which fields hold what, as in question=q,answer=label.", "ROLE=FIELD,..."
)
READER = Setting("reader", "text", "Your own function from a record to an item.", "MODULE:FUNCTION")
SHEET = Setting("sheet", "text", "The sheet to read, of a workbook with several.", "NAME")
PREDICTIONS = Setting(
    "predictions", "paths", "Models' answers, to find wrong keys. Repeatable.", "FILE"
)
MARGIN = Setting(
    "margin", "text", "How far from chance a shortcut is an error. Default: 5.", "POINTS", "5"
)
VIDEOS = Setting("videos", "path", "The questions' frames, in a folder for each video.", "DIR")
SAMPLE = Setting("sample", "text", "How many questions a probe asks. Default: 400.", "N", "400")
SEED = Setting("seed", "text", "The seed of the probes' sample. Default: 0.", "N", "0")
FRAMES = Setting(
    "frames", "text", "How many frames of a whole video a probe sees. Default: 16.", "N", "16"
)
SCORING = Setting(
    "scoring",
    "text",
    'What a probe reads: the reply, or the probability of "yes". Default: reply.',
    "reply|yes",
    "reply",
)
SIGLIP = Setting(
    "siglip",
    "text",
    "The SigLIP probe's model: a name on Hugging Face, or a folder.",
    "MODEL",
    default="google/siglip-base-patch16-224",
)
QUERIES = Setting("queries", "path", "Measure the search on these labelled queries.", "FILE")
QRELS = Setting("qrels", "path", "The queries' judgements, as TREC or BEIR has them.", "FILE")
SEARCH = Setting(
    "search", "text", "Your own search, or paperforge for that program's.", "MODULE:FUNCTION"
)
ALLOW_HOSTS = Setting(
    "allow_hosts", "text", "Hosts that a marked test may reach for real.", "HOST,..."
)
PRUNE = Setting("prune", "flag", "Drop the recorded calls and cassettes that no test needs.")
VOLATILE = Setting(
    "volatile", "lines", "Text that does not count when a call is matched. Repeatable.", "PATTERN"
)
STRICT = Setting("strict", "flag", "Fail on warnings about the data too.")
REPORT = Setting("report", "paths", "Write the results to this .json or .html. Repeatable.", "FILE")
BASELINE = Setting("baseline", "path", "Excuse the findings that this file lists.", "FILE")
BASELINE_UPDATE = Setting("baseline_update", "flag", "Write today's findings to the baseline.")
STORE = Setting(
    "store",
    "text",
    "The class that the store fixture opens.",
    "MODULE:CLASS",
    default="qgen_reference.questions:QuestionGenStore",
)
RECORD_MODE = Setting(
    "record_mode",
    "text",
    f"What layer_b tests record: {', '.join(RECORD_MODES)}. Default: none.",
    default="none",
    shared_option="--record-mode",
)
# The settings that name data to check.
DATA = (VAULT, QUESTIONS)
SETTINGS = (
    *DATA,
    ANSWERS,
    FIELDS,
    READER,
    SHEET,
    PREDICTIONS,
    MARGIN,
    VIDEOS,
    SAMPLE,
    SEED,
    FRAMES,
    SCORING,
    SIGLIP,
    QUERIES,
    QRELS,
    SEARCH,
    ALLOW_HOSTS,
    PRUNE,
    VOLATILE,
    STRICT,
    REPORT,
    BASELINE,
    BASELINE_UPDATE,
    STORE,
    RECORD_MODE,
)
