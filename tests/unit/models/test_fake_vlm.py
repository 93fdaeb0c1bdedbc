import pytest

from pytest_qgen.models import FakeRanDry, FakeVLM, Sampling, cut_off, tool_call

POOL, SCORE, GATE = 'Give {"distractors": []}', 'Give {"scores": []}', 'Give {"verdict": ""}'


async def ask(fake, text):
    return (await fake.chat_with_images([{"role": "user", "content": text}], ["a.jpg"])).content


async def test_role_queue_comes_before_function_and_general_queue(fake_vlm):
    fake_vlm.answer(lambda call: f"general function, {call.role}")
    fake_vlm.queue("general queue")
    fake_vlm.answer(lambda call: "gate function", role="gate")
    fake_vlm.queue({"verdict": "pass"}, role="gate")
    assert [await ask(fake_vlm, text) for text in (GATE, GATE, "Write", POOL)] == [
        '{"verdict": "pass"}',
        "gate function",
        "general queue",
        "general function, pool",
    ]
    assert [call.role for call in fake_vlm.calls] == ["gate", "gate", "generate", "pool"]
    assert fake_vlm.calls_for("generate")[0].images == ("a.jpg",)


async def test_function_may_be_a_coroutine(fake_vlm):
    async def shout(call):
        return call.prompt.upper()

    fake_vlm.answer(shout)
    assert await ask(fake_vlm, "hello") == "HELLO"


async def test_scores_follow_the_text_not_its_place(fake_vlm):
    fake_vlm.score_by_text({"runs": 0.2, "runs home": 0.9})
    assert await ask(fake_vlm, f"{SCORE}\n1. runs home\n2. runs") == '{"scores": [0.9, 0.2]}'
    assert await ask(fake_vlm, f"{SCORE}\n1. runs\n2. runs home") == '{"scores": [0.2, 0.9]}'
    assert await fake_vlm.yes_probability("He runs home. Is that true?", []) == 0.9


async def test_pools_are_given_whole_or_one_by_one(fake_vlm):
    fake_vlm.offer(["a", "b"], ["He is c", "He is d"])
    assert await ask(fake_vlm, POOL) == '{"distractors": ["a", "b"]}'
    drawn = [await fake_vlm.sample("?", [], Sampling(5, prefill="He is")) for _ in range(2)]
    assert [response.content for response in drawn] == [" c", " d"]


async def test_faults_use_up_no_reply(fake_vlm):
    fake_vlm.queue("one", "two", "three")
    fake_vlm.inject(TimeoutError(), role="pool", after=1, times=2)
    assert [await ask(fake_vlm, text) for text in (POOL, GATE)] == ["one", "two"]
    for _ in range(2):
        with pytest.raises(TimeoutError):
            await ask(fake_vlm, POOL)
    fake_vlm.inject(cut_off("half"))
    assert (await fake_vlm.chat([])).finish_reason == "length"
    assert await ask(fake_vlm, POOL) == "three"


@pytest.mark.parametrize(
    ("prompt", "lack"),
    [("Write", "no reply left"), (POOL, "no pool left"), (f"{SCORE}\n1. x", "no score for 'x'")],
)
async def test_running_dry_is_no_ordinary_exception(prompt, lack):
    fake = FakeVLM()
    fake.offer()
    fake.score_by_text({})
    with pytest.raises(FakeRanDry, match=lack) as caught:
        await ask(fake, prompt)
    assert not isinstance(caught.value, Exception)
    assert len(fake.failures) == 1


def test_misspelt_role_is_refused(fake_vlm):
    with pytest.raises(ValueError, match="unknown role 'scores'"):
        fake_vlm.queue("x", role="scores")


async def test_script_that_was_played_to_its_end_leaves_nothing_unmet():
    fake = FakeVLM()
    assert fake.unmet() == ([], [])
    fake.queue("one")
    fake.answer(lambda call: "unneeded", role="gate")
    fake.inject("fault", after=1, times=99)
    assert [await ask(fake, "Write") for _ in range(2)] == ["one", "fault"]
    assert fake.unmet() == ([], [])


async def test_fault_that_never_fired_fails_and_leftover_replies_warn():
    fake = FakeVLM()
    fake.queue("one", "two")
    fake.offer(["a"])
    fake.inject(TimeoutError(), after=5)
    await ask(fake, "Write")
    (failure,), (replies, pools) = fake.unmet()
    assert "TimeoutError() never fired: it was for call 6, and the fake model got 1" in failure
    assert "'two'" in replies
    assert "role pool" in pools


@pytest.mark.parametrize(("method", "script"), [("queue", "a"), ("answer", str), ("offer", ["a"])])
def test_script_that_was_never_asked_fails(method, script):
    fake = FakeVLM()
    getattr(fake, method)(script)
    assert fake.unmet() == (["The fake model has a script, but was never asked."], [])


async def test_tool_call_is_no_reply_on_a_port():
    fake = FakeVLM()
    fake.queue(tool_call("weather"))
    with pytest.raises(FakeRanDry, match="where text or JSON is needed"):
        await ask(fake, "Write")
