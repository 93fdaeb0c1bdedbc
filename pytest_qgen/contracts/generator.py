"""The contract for any program that writes multiple-choice questions (QG-9)."""

import inspect
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar

import pytest

from pytest_qgen.contracts.base import Contract
from pytest_qgen.contracts.marks import expect, judged_nothing, needs, require
from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question, folded, label
from pytest_qgen.formats.questions.sets import questions_from
from pytest_qgen.models import HttpRequest, HttpResponse, ModelServer, apis
from pytest_qgen.spoiling import FAULTS, TELLTALES, SpoiledRun, Spoiler, fail_on

_NO_VALUE = re.compile(r"\b(None(?! of)|null|nan|NaN)\b")


def malformed(items: Sequence[Question]) -> list[str]:
    """Return the errors that the item rules find. One item says nothing about a set's fairness."""
    from pytest_qgen.rules.questions import check_questions  # No other contract needs SciPy.

    errors = check_questions(items).errors if items else []
    return [f"{e.rule}: {e.message}" for e in errors if e.rule.startswith("question-")]


def right_answer(item: Question) -> str:
    """Return the text of the option that the item calls right, or "" if there is none."""
    return next((text for place, text in enumerate(item.options) if place == item.key), "")


def texts_of(items: Sequence[Question]) -> list[str]:
    """Return every question and option."""
    return [text for item in items for text in (item.question, *item.options)]


def moved_answers(items: Sequence[Question], sound: Sequence[Question]) -> Iterator[str]:
    """Name each item that offers its question's right answer, but calls another option right."""
    answers = defaultdict(set)
    for item in sound:
        answers[folded(item.question)].add(folded(right_answer(item)))
    for item in items:
        offered = answers[folded(item.question)] & set(map(folded, item.options))
        if offered and folded(right_answer(item)) not in offered:
            yield f"{item.question!r} has the answer {right_answer(item)!r}, not {min(offered)!r}"


def spoiled_text(
    items: Sequence[Question], sound: Sequence[Question], last_words: Collection[str]
) -> Iterator[str]:
    """Name each text that can only have come from a spoiled reply."""
    known = set(map(folded, texts_of(sound)))
    for text in texts_of(items):
        if folded(text) in known:
            continue
        if any(telltale.casefold() in text.casefold() for telltale in TELLTALES):
            yield f"{text!r} is the model's apology or the server's error"
        elif _NO_VALUE.search(text):
            yield f"{text!r} holds a missing value"
        elif (words := re.findall(r"\w+", folded(text))) and words[-1] in map(folded, last_words):
            yield f"{text!r} is cut off"


def lost_options(items: Sequence[Question], sound: Sequence[Question]) -> Iterator[str]:
    """Name each item with fewer options than any item of the sound run."""
    fewest = min(len(item.options) for item in sound)
    for item in items:
        if len(item.options) < fewest:
            yield f"{item.question!r} has {len(item.options)} options, not {fewest}"


class Trial:
    """Runs one generator for the tests of `GeneratorContract`."""

    def __init__(
        self,
        generate: Callable[..., Any],
        url: str,
        frames: Sequence[Path],
        spoiler: Spoiler,
        answers: str | None,
    ) -> None:
        self.frames, self.spoiler = list(frames), spoiler
        self.takes_seed = "seed" in inspect.signature(generate).parameters
        self._generate, self._url, self._answers = generate, url, answers

    def job(self, seed: int = 0, frames: Sequence[Path] | None = None) -> Callable[[], Any]:
        """Return the generator, ready to be called."""
        seeded = {"seed": seed} if self.takes_seed else {}
        return partial(self._generate, self._url, list(frames or self.frames), **seeded)

    def items_in(self, result: Iterable[object] | None) -> list[Question]:
        """Read what the generator returned."""
        records = list(result or ())
        return questions_from(records, self._answers) if records else []

    @cached_property
    def sound_items(self) -> list[Question]:
        """The items of the run with the model. Every test needs some, and of the model's making."""
        __tracebackhide__ = True
        items = self.items_in(self.spoiler.sound_run(self.job()))
        require(items, "at least one question from sound replies", items)
        said = (_said(*exchange) for exchange in self.spoiler.transcript.exchanges)
        words = _words(" ".join(said))
        shared = any(2 * len(_words(text) & words) > len(_words(text)) for text in texts_of(items))
        require(shared, "a question or an option that the model wrote or read", texts_of(items))
        return items

    def rerun(self, seed: int = 0, frames: Sequence[Path] | None = None) -> SpoiledRun:
        """Run the generator again on the same replies. It must end, and not raise."""
        __tracebackhide__ = True
        assert self.sound_items
        run = self.spoiler.rerun(self.job(seed, frames))
        if run.error:
            raise run.error
        require(not run.hung, "a run that ends", f"{len(run.requests)} calls, and no end")
        return run


def media_in(requests: Iterable[HttpRequest]) -> set[str]:
    """Return every part of the requests' messages that is not text: images, or a video."""
    parts = (part for request in requests for part in _parts(request))
    return {json.dumps(part, sort_keys=True) for part in parts if "text" not in part}


def _parts(request: HttpRequest) -> Iterable[dict[str, Any]]:
    call = apis.call_of(request)
    for message in call.messages if call else ():
        content = message.get("content") or ""
        yield from [{"text": content}] if isinstance(content, str) else content


def _said(request: HttpRequest, response: HttpResponse) -> str:
    """Return all the text that the model read and wrote in one call."""
    call, completion = apis.call_of(request), apis.completion_of(request, response)
    texts = [call.prompt, call.sampling.prefill] if call and call.sampling else []
    for choice in completion.choices if completion else ():
        texts += [choice.text, *(called.arguments for called in choice.tool_calls)]
    return " ".join(texts)


def _words(text: str) -> set[str]:
    # JSON may spell a letter as \u00e9, and Chinese has no spaces between its words.
    plain = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text)
    return set(re.findall(r"[a-z0-9]+|\w", plain.replace("\\n", " ").casefold()))


# With four options, a fair shuffle fails once in 10,000 trials, and "never D" always does.
_ITEMS_FOR_EACH_POSITION, _RISK = 12, 1e-4
_ITEMS_FROM_A_REAL_MODEL = 10


def _clip(name: str) -> list[Path]:
    return sorted(bundled("vault_fixtures", "videos", name, "frames").glob("*.jpg"))


class GeneratorContract(Contract):
    """Holds any generator of multiple-choice questions to what its users rely on.

    Subclass it, and give it `generate`. With `reply` too, the tests are in layer A. Without it
    they are in layer B, where a real model's replies are recorded.

    Attributes:
        generate: `generate(url, frames, seed)`, sync or async, returns questions as mappings or
            objects in any layout that a question file may have. `url` is the base URL of an
            OpenAI-compatible server, and `frames` are paths. `seed` may be left out.
        reply: `reply(call)` returns a well-formed reply to a `Call`: text, or a mapping for JSON.
        right_answers: The options that `reply` gives as right. With them, a wrong answer key is
            seen even if it is wrong in the same way in every run.
        frames: The frames to ask about. The default is two of a hand that holds a bottle.
        answers: How answer keys are written, if that is ambiguous: letter, index0, index1 or text.
        time_limit_s: A run on stored replies that takes longer than this has hung.
        absent: The capabilities that the generator does without, each with its reason.
        known_failures: The tests that fail today, each with its reason and its failure's words.
    """

    adapter_fixture = "generator_adapter"
    capabilities = ("every_frame", "seed", "shuffling")

    generate: Callable[..., Any]
    reply: Callable[..., Any] | None = None
    right_answers: Collection[str] = ()
    frames: Sequence[str | Path] = ()
    answers: str | None = None
    time_limit_s: float = 60.0
    absent: ClassVar[Mapping[str, str]] = {}
    known_failures: ClassVar[Mapping[str, tuple[str, str]]] = {}

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "trial" not in metafunc.fixturenames:
            return
        layer = pytest.mark.layer_a if self.reply else pytest.mark.layer_b
        name = "scripted" if self.reply else "recorded"
        if "faults" in metafunc.fixturenames:
            # Each test has a cassette of its own, so with a real model one test tries them all.
            groups = {fault: [fault] for fault in FAULTS} if self.reply else {name: list(FAULTS)}
            cases = [
                pytest.param(None, faults, id=id_, marks=layer) for id_, faults in groups.items()
            ]
            metafunc.parametrize(["trial", "faults"], cases, indirect=["trial"])
        else:
            metafunc.parametrize("trial", [pytest.param(None, id=name, marks=layer)], indirect=True)

    @pytest.fixture
    def generator_adapter(self) -> "GeneratorContract":
        """The test class is its own adapter."""
        return self

    @pytest.fixture
    def trial(
        self,
        request: pytest.FixtureRequest,
        generator_adapter: "GeneratorContract",
        model_server: ModelServer,
        spoil_each_call: Spoiler,
    ) -> Trial:
        """The generator, with its model and its frames."""
        if not hasattr(self, "generate"):
            pytest.fail(f"{type(self).__name__} needs generate(url, frames)", pytrace=False)
        if self.reply:
            request.getfixturevalue("fake_vlm").answer(self._function("reply"))
        spoil_each_call.time_limit_s = self.time_limit_s
        frames = list(map(Path, self.frames)) or _clip("bottle")[:2]
        generate = self._function("generate")
        return Trial(generate, model_server.url, frames, spoil_each_call, self.answers)

    def _function(self, name: str) -> Any:
        """It may be a method, or a plain function that was assigned to the class."""
        given = inspect.getattr_static(self, name)
        is_plain = inspect.isfunction(given) and "self" not in inspect.signature(given).parameters
        return given if is_plain else getattr(self, name)

    @pytest.mark.covers("QG-9.1")
    def test_items_are_well_formed(self, trial: Trial) -> None:
        """Each item has a question, whole and distinct options, and an answer key among them."""
        expect("the items' faults", malformed(trial.sound_items), [])

    @pytest.mark.covers("QG-9.2")
    def test_answer_survives_shuffling(self, trial: Trial, request: pytest.FixtureRequest) -> None:
        """However the options are ordered, the answer key names the same one."""
        sound = trial.sound_items
        runs = [trial.rerun(seed) for seed in range(1, 7)]
        # A recording has no true reply to a new request, and another answer could follow from it.
        runs = [run for run in runs if self.reply or not run.improvised]
        items = [item for run in runs for item in trial.items_in(run.result)]
        expect("answers that changed", list(moved_answers(items, sound))[:1], [])
        if self.right_answers:
            right = set(map(folded, self.right_answers))
            given = {right_answer(item) for item in sound + items}
            expect(
                "answers not in right_answers", {a for a in given if folded(a) not in right}, set()
            )
        elif set(_shown(items)) <= set(_shown(sound)):
            judged_nothing(request, "the options never moved, and right_answers is empty")

    @pytest.mark.covers("QG-9.3")
    def test_answers_spread_over_the_positions(self, trial: Trial) -> None:
        """The right answer stands in each position about equally often."""
        needs(self, "shuffling")
        count = len(trial.sound_items[0].options)
        wanted = count * _ITEMS_FOR_EACH_POSITION
        again = (trial.items_in(trial.rerun(seed).result) for seed in range(1, 5))
        if any(_shown(items) != _shown(trial.sound_items) for items in again):
            positions = _positions(trial, count, wanted, lambda seed: trial.rerun(seed).result)
        else:
            # The order may follow from the question's text, so ask for other questions.
            clips = [_clip(name) for name in ("bottle", "bunny", "somersault")]
            windows = [clip[n : n + len(trial.frames)] for n in range(3) for clip in clips]

            def afresh(seed: int) -> Any:
                return trial.spoiler.sound_run(trial.job(seed, windows[seed % len(windows)]))

            wanted = wanted if self.reply else _ITEMS_FROM_A_REAL_MODEL
            positions = _positions(trial, count, wanted, afresh)
        found = {label(position): positions[position] for position in range(count)}
        hint = " (if the order follows from an item's text, let reply() vary that text)"
        require(_is_spread(positions, count), "an even spread" + hint * bool(self.reply), found)

    @pytest.mark.covers("QG-9.4")
    def test_frames_are_sent(self, trial: Trial) -> None:
        """The model is shown the frames: with other frames, it gets other images."""
        sent = media_in(trial.rerun().requests)
        require(sent, "a request with an image", "only text")
        others = (_clip("bunny") * len(trial.frames))[: len(trial.frames)]
        changed = media_in(trial.rerun(frames=others).requests) != sent
        require(changed, "other images for other frames", "the same images")

    @pytest.mark.covers("QG-9.4")
    def test_every_frame_is_sent(self, trial: Trial) -> None:
        """Each frame reaches the model, alone or in a collage."""
        needs(self, "every_frame")
        sent, other, unsent = media_in(trial.rerun().requests), _clip("bunny")[0], []
        for frame in trial.frames:
            frames = [other if given == frame else given for given in trial.frames]
            if media_in(trial.rerun(frames=frames).requests) == sent:
                unsent.append(frame.name)
        expect("frames that make no difference to the requests", unsent, [])

    @pytest.mark.covers("QG-9.5")
    def test_seed_repeats(self, trial: Trial) -> None:
        """With the same seed and the same replies, the items are the same."""
        needs(self, "seed")
        require(trial.takes_seed, "generate(url, frames, seed)", "no parameter named seed")
        first = _shown(trial.sound_items)
        for _ in range(4):
            expect("the items", _shown(trial.items_in(trial.rerun().result)), first)

    @pytest.mark.covers("QG-9.6")
    def test_spoiled_reply_gives_no_broken_item(
        self, trial: Trial, faults: list[str], request: pytest.FixtureRequest
    ) -> None:
        """When any one call goes wrong, the generator ends, and no broken item comes out.

        It may raise, try again, or return fewer items.
        """
        sound = trial.sound_items
        runs = [run for fault in faults for run in trial.spoiler.spoiled_runs(trial.job(), fault)]
        if not runs:
            judged_nothing(request, f"no reply can be spoiled by {faults[0]}")
        # What is wrong without any fault is the first test's to say.
        flawed = set(malformed(sound))

        def first_fault(run: SpoiledRun) -> str:
            try:
                items = trial.items_in(run.result)
            except InputError as error:
                return f"it returned what are no questions: {error}"
            faults: Iterator[str] = chain(
                spoiled_text(items, sound, run.last_words),
                (fault for fault in malformed(items) if fault not in flawed),
                lost_options(items, sound),
                moved_answers(items, sound) if self.reply or not run.improvised else (),
            )
            return next(faults, "")

        fail_on(runs, first_fault)


def _shown(items: Sequence[Question]) -> list[tuple[str, tuple[str, ...], int | None]]:
    return [(item.question, tuple(item.options), item.key) for item in items]


def _positions(trial: Trial, count: int, wanted: int, run: Callable[[int], Any]) -> Counter[int]:
    positions: Counter[int] = Counter()
    for seed in range(1, 2 * wanted):
        items = trial.items_in(run(seed))
        positions.update(i.key for i in items if len(i.options) == count and i.key is not None)
        if positions.total() >= wanted:
            break
    return positions


def _is_spread(positions: Counter[int], count: int) -> bool:
    from scipy.special import bdtr

    counts = [positions[position] for position in range(count)]
    total, least, most = sum(counts), min(counts), max(counts)
    too_few, too_many = bdtr(least, total, 1 / count), bdtr(total - most, total, 1 - 1 / count)
    return total >= 2 * count and bool(min(too_few, too_many) > _RISK / (2 * count))
