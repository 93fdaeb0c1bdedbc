"""`qgen doctor`, on each imitation."""

import json
import math
import re

import pytest
from typer.testing import CliRunner

from pytest_qgen import bundled
from pytest_qgen.models import FakeEmbedder
from qgen_reference.cli import app
from tests.support import providers as real
from tests.support.cli import endpoint_for
from tests.support.providers import failure, serve
from tests.support.server import ModelServer, completion

SCENES = json.loads(bundled("vault_fixtures", "statements.json").read_bytes())
SEEN = [statement for scene in SCENES for statement in scene["seen"]]
ABILITIES = ("JSON", "structured output", "prefill", "logprobs", "images")


def is_seen(text):
    return any(statement in text for statement in SEEN)


def first_token(token, **odds):
    top = [{"token": word, "logprob": math.log(p)} for word, p in odds.items()]
    return completion(token, "length", logprobs={"content": [{**top[0], "top_logprobs": top}]})


def large_model(request):
    prompt = request.prompt
    if request.body.get("logprobs"):
        yes = 0.9 if is_seen(prompt) else 0.1
        return first_token("yes", yes=yes, no=1 - yes)
    if request.body["messages"][-1]["role"] == "assistant":
        return "day"
    if '"scores"' in prompt:
        texts = re.findall(r"^\d+\. (.*)", prompt, re.MULTILINE)
        return json.dumps({"scores": [0.9 if is_seen(text) else 0.1 for text in texts]})
    if '"verdict"' in prompt:
        return json.dumps({"reason": "So.", "verdict": "pass" if is_seen(prompt) else "fail"})
    return '{"animal": "owl"}' if '"animal"' in prompt else "OK"


def small_model(request):
    return "A bottle." if "JSON" in request.prompt else large_model(request)


@pytest.fixture
def doctor(live, monkeypatch):
    def run(provider, status=0):
        monkeypatch.setenv("QGEN_VLM_BASE_URL", serve(live, provider))
        result = CliRunner().invoke(app, ["doctor"], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def lacking(output):
    return [name for name in ABILITIES if not re.search(rf"^  {name} +yes", output, re.MULTILINE)]


def advice(output):
    return " ".join(output.partition("calls were made.")[2].split())


@pytest.mark.parametrize(
    ("provider", "lacks"),
    [
        (real.OpenAI, ["prefill"]),
        (real.OpenAIReasoning, ["prefill", "logprobs"]),
        (real.Azure, ["prefill"]),
        (real.VLLM, []),
        (real.SGLang, []),
        (real.LlamaCpp, []),
        (real.Ollama, []),
        (real.Gemini, ["prefill", "logprobs"]),
        (real.DashScope, ["prefill"]),
        (real.OpenRouter, ["structured output", "logprobs"]),
    ],
)
def test_large_model_gets_batch_on_every_endpoint(doctor, live, provider, lacks):
    output = doctor(provider(large_model))
    assert lacking(output) == lacks
    assert advice(output).startswith("Use --profile batch")
    assert ("STRUCTURED_OUTPUT=1" in output) == ("structured output" not in lacks)
    assert ("MAX_IMAGES" in output) == (provider is real.Ollama)
    assert "EXTRA_BODY" not in output
    assert f"\n{len(live.requests)} calls were made" in output
    assert len(live.requests) <= 18 + 12


def test_small_model_gets_stepwise_where_that_can_be_had(doctor):
    output = doctor(real.LlamaCpp(small_model))
    assert "Not tried: writing questions and options, and the gates on them" in output
    assert "gates right" not in output
    assert re.search(r"batch +no +AUC 0.50 .*\n  stepwise +yes +AUC 1.00", output)
    assert advice(output) == "Use --profile stepwise, with the present settings."
    assert "the model is unfit to grade" in doctor(real.OpenAI(small_model), 1)


@pytest.mark.parametrize(
    ("provider", "said", "most"),
    [
        (real.VLLM(large_model, most_images=1), "it takes only 1", 1),
        (real.SGLang(large_model, most_images=5), "it takes only 5", 5),
        (real.LlamaCpp(large_model, most_images=7), "its context holds only 7", 6),
        (real.Ollama(large_model), "it sees 5 of 8, .*OLLAMA_CONTEXT_LENGTH", 4),
        (real.Ollama(large_model, extras=()), "it sees 5 of 8", 4),
    ],
)
def test_images_are_counted(doctor, provider, said, most):
    output = doctor(provider)
    assert re.search(f"images +yes +{said}", output)
    assert f"export QGEN_VLM_MAX_IMAGES={most}\n" in output


@pytest.mark.parametrize(
    "provider",
    [real.LlamaCpp(large_model, most_images=0), real.Ollama(large_model, tokens_per_image=0)],
)
def test_model_that_sees_nothing_gets_no_profile(doctor, provider):
    output = doctor(provider, 1)
    assert lacking(output) == ["images"]
    assert "Neither profile will do" in output


def test_endpoint_that_counts_no_tokens_leaves_a_doubt(doctor):
    def uncounted(request):
        return real.LlamaCpp(large_model)(request) | {"usage": None}

    assert "do not show whether it sees them all" in doctor(uncounted)


def test_advice_once_taken_is_not_given_again(doctor, monkeypatch):
    monkeypatch.setenv("QGEN_VLM_EXTRA_BODY", '{"user": "me"}')
    provider = real.DashScope(large_model, thinks=True, most_images=3)
    settings = re.findall(r"export (\w+)='?(.*?)'?$", doctor(provider), re.MULTILINE)
    assert settings == [
        ("QGEN_VLM_MAX_IMAGES", "3"),
        ("QGEN_VLM_STRUCTURED_OUTPUT", "1"),
        ("QGEN_VLM_EXTRA_BODY", '{"user": "me", "enable_thinking": false}'),
    ]
    for name, value in settings:
        monkeypatch.setenv(name, value)
    assert advice(doctor(provider)) == "Use --profile batch, with the present settings."


def test_thinking_is_turned_off_for_stepwise(doctor):
    def thinker(request):
        if request.body.get("chat_template_kwargs") == {"enable_thinking": False}:
            return small_model(request)
        if request.body.get("logprobs"):
            return first_token("<think>", hm=1)
        return "<think>Hm</think>OK"

    assert advice(doctor(real.VLLM(thinker))) == (
        "Use --profile stepwise, and set: export QGEN_VLM_EXTRA_BODY="
        """'{"chat_template_kwargs": {"enable_thinking": false}}'"""
    )


def test_refused_extras_are_dropped_for_stepwise(doctor):
    provider = real.OpenAI(small_model, goes_on=lambda body: True)
    assert re.search(r'stepwise.*EXTRA_BODY=.*"top_k": null', advice(doctor(provider)))


def test_profile_must_suit_the_text_model_too(doctor, monkeypatch):
    with ModelServer() as other:
        monkeypatch.setenv("QGEN_LLM_BASE_URL", serve(other, real.Gemini(large_model)))
        monkeypatch.setenv("QGEN_LLM_MODEL", "text")
        assert "Neither profile" in doctor(real.VLLM(small_model), 1)
        assert "export QGEN_LLM_STRUCTURED_OUTPUT=1" in doctor(real.VLLM(large_model))
        assert not any(real.images_in(request.body) for request in other.requests)


def test_one_dead_endpoint_does_not_hide_the_others(doctor, live, monkeypatch):
    with endpoint_for(FakeEmbedder(), monkeypatch):
        output = doctor(lambda request: failure(401, "Wrong"), 1)
    assert re.search(r"usable +no +.*QGEN_VLM_API_KEY.*\nEMBED: .*\n  embeddings", output)
    assert len(live.requests) == 1


@pytest.mark.parametrize(
    ("vectors", "status"), [([[1, 0], [1, 1], [0, 1]], 0), ([[1, 0], [1, 0], [1, 0]], 1)]
)
def test_embedder_must_tell_sentences_apart(server, monkeypatch, no_endpoints, vectors, status):
    monkeypatch.setenv("QGEN_EMBED_BASE_URL", server.url)
    monkeypatch.setenv("QGEN_EMBED_MODEL", "e")
    server.queue.append({"data": [{"embedding": vector} for vector in vectors]})
    result = CliRunner().invoke(app, ["doctor"])
    assert (result.exit_code, "2 dimensions" in result.output) == (status, not status)


def test_no_endpoint_is_never_healthy(no_endpoints):
    result = CliRunner().invoke(app, ["doctor"])
    assert result.exit_code == 1
    assert "Set QGEN_VLM_BASE_URL" in result.output
