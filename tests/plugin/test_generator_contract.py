"""Each flaw of a generator fails the test of `GeneratorContract` that is about it."""

import asyncio
import base64
import json
import random
import time
import urllib.request
import zlib
from itertools import count

import pytest

from pytest_qgen import contracts
from pytest_qgen.contracts.generator import Trial
from pytest_qgen.formats.bundled import bundled
from pytest_qgen.spoiling import FAULTS

FRAMES = sorted(bundled("vault_fixtures", "videos", "bottle", "frames").glob("*.jpg"))[:2]
WRONG = ["a silver whisk", "a soup ladle", "a cheese grater"]
TESTS = {
    "formed": "test_items_are_well_formed",
    "answer": "test_answer_survives_shuffling",
    "spread": "test_answers_spread_over_the_positions",
    "frames": "test_frames_are_sent",
    "every": "test_every_frame_is_sent",
    "seed": "test_seed_repeats",
}


def post(url, prompt, frames):
    encoded = (base64.b64encode(frame.read_bytes()).decode() for frame in frames)
    urls = (f"data:image/jpeg;base64,{data}" for data in encoded)
    parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    message = {"role": "user", "content": [*parts, {"type": "text", "text": prompt}]}
    body = {"model": "m", "messages": [message]}
    with urllib.request.urlopen(f"{url}/chat/completions", json.dumps(body).encode()) as reply:
        return json.load(reply)["choices"][0]


def ask(flaw, url, prompt, frames):
    choice = post(url, prompt, {"blind": [], "one frame": frames[:1]}.get(flaw, frames))
    if choice["finish_reason"] != "stop" and flaw != "takes cut-off text":
        raise ValueError("cut off")
    if flaw == "takes a refusal":
        return str(choice["message"]["content"])
    return choice["message"]["content"].strip()


def ask_patiently(flaw, url, prompt, frames):
    for _ in count() if flaw == "tries for ever" else range(2):
        try:
            return ask(flaw, url, prompt, frames)
        except OSError as error:
            failure = error
    if flaw == "takes an error":
        return json.load(failure)["error"]["message"]
    if flaw == "sleeps":
        time.sleep(3)
    raise failure


def generator(flaw=""):
    def generate(url, frames, seed):
        frames = FRAMES if flaw == "own frames" else frames
        right = ask_patiently(flaw, url, "right", frames)
        wrong = ask_patiently(flaw, url, "wrong", frames).splitlines()
        when = json.loads(ask_patiently(flaw, url, "when", frames))["second"]
        if flaw == "pads":
            wrong = [*wrong, "a cup", "a fork", "a spoon"][:3]
        if not right or len(wrong) < (1 if flaw == "fewer options" else 3):
            return []
        if when != when and flaw != "takes nan":
            return []
        options = [right, *wrong[: 2 if flaw == "twins" else 3], *wrong[:1] * (flaw == "twins")]
        seeds = {"unseeded": None, "fixed seed": 1234, "by text": zlib.crc32(right.encode())}
        random.Random(seeds.get(flaw, seed)).shuffle(options)
        if flaw == "never last" and options[-1] == right:
            options.reverse()
        answer = 0 if flaw == "stale answer" else options.index(right)
        question = f"What is held at {when} s?"
        return [{"question": question, "options": options, "answer": "ABCD"[answer]}]

    return generate


def reply(call):
    return {"right": "a black bottle", "wrong": "\n".join(WRONG), "when": {"second": 3}}[
        call.prompt
    ]


@pytest.fixture
def failures(request, fake_vlm, model_server, spoil_each_call):
    """Return the message of each of the named tests that fails, or that judges nothing."""

    def run(generate, *names, reply=reply, **attributes):
        contract = type("Test", (contracts.GeneratorContract,), {"reply": reply, **attributes})()
        fake_vlm.answer(reply)
        found = {}
        for name in names or [*TESTS, *FAULTS]:
            trial = Trial(generate, model_server.url, FRAMES, spoil_each_call, None)
            try:
                if name in FAULTS:
                    contract.test_spoiled_reply_gives_no_broken_item(trial, [name], request)
                else:
                    getattr(contract, TESTS[name])(trial, *[request] * (name == "answer"))
            except (AssertionError, pytest.skip.Exception) as error:
                found[name] = str(error)
        return found

    return run


def test_sound_generator_passes_every_test(failures):
    assert failures(generator()) == {}


def test_async_generator_is_awaited(failures):
    async def generate(url, frames, seed):
        return await asyncio.to_thread(generator(), url, frames, seed)

    assert failures(generate, "formed", "seed", "empty") == {}


@pytest.mark.parametrize(
    ("flaw", "test", "said"),
    [
        ("twins", "formed", "are equal"),
        ("stale answer", "answer", "has the answer"),
        ("fixed seed", "answer", "judged nothing: the options never moved"),
        ("fixed seed", "spread", "48"),
        ("never last", "spread", "'D': 0"),
        ("blind", "frames", "only text"),
        ("own frames", "frames", "the same images"),
        ("one frame", "every", FRAMES[1].name),
        ("unseeded", "seed", "the items"),
        ("takes cut-off text", "cut_off", "'a cheese grat' is cut off"),
        ("takes a refusal", "refused", "'None' holds a missing value"),
        ("pads", "prose", "apology"),
        ("takes nan", "nan", "'What is held at nan s?'"),
        ("takes an error", "429", "429 in call 1, with its retries"),
        ("tries for ever", "500", "had not ended after 26"),
    ],
)
def test_flaw_is_found(failures, flaw, test, said):
    assert said in failures(generator(flaw), test)[test]


def test_item_with_fewer_options_than_usual_is_broken(failures):
    def generate(url, frames, seed):
        wrong = post(url, "wrong", frames)["message"]["content"].splitlines()
        whole = [text for text in wrong if text in WRONG]
        return [{"question": "What is held?", "options": ["a bottle", *whole], "answer": "A"}]

    assert "has 3 options, not 4" in failures(generate, "cut_off")["cut_off"]


def test_generator_that_sleeps_past_the_limit_has_hung(failures, spoil_each_call):
    spoil_each_call.time_limit_s = 1
    assert "had not ended after 2 calls" in failures(generator("sleeps"), "500")["500"]


def test_answer_that_is_wrong_in_every_run_is_found_by_the_right_answers(failures):
    def generate(url, frames, seed):
        return [item | {"answer": "A"} for item in generator()(url, frames, 1)]

    found = failures(generate, "answer", right_answers=["A black bottle."])
    assert "not in right_answers" in found["answer"]


def test_order_that_follows_from_the_text_spreads_when_the_text_varies(failures):
    numbers = count()

    def varied(call):
        return f"bottle number {next(numbers)}" if call.prompt == "right" else reply(call)

    assert failures(generator("by text"), "spread", reply=varied) == {}


CONSTANT = [{"question": "Who is singing?", "options": ["Ann", "Bob", "Cy", "Di"], "answer": "B"}]


@pytest.mark.parametrize(
    "generate",
    [
        lambda url, frames, seed: None,
        lambda url, frames, seed: CONSTANT,
        lambda url, frames, seed: post(url, "right", frames) and [],
        lambda url, frames, seed: post(url, "right", frames) and CONSTANT,
    ],
    ids=["idle", "constant", "asks and is idle", "asks and is constant"],
)
def test_generator_that_does_no_work_passes_nothing(failures, generate, model_server):
    found = failures(generate)
    post(model_server.url, "right", [])  # The plugin itself fails a test whose fake is never asked.
    assert list(found) == [*TESTS, *FAULTS]
    assert not any("judged nothing" in message for message in found.values())
