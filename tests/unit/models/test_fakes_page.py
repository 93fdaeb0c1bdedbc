"""The manual's page on the fake holds in a user's project."""

from pathlib import Path

from tests.support.manual import Reader

PAGE = Path(__file__).parents[3] / "docs" / "fakes.md"
SWALLOWING = """
import contextlib, openai, pytest
from pytest_qgen.models import tool_call

pytestmark = pytest.mark.layer_a

@pytest.fixture
def client():
    with openai.OpenAI(base_url="http://127.0.0.1:1/v1") as opened:
        yield opened

def ask(client, text="Rain?", **fields):
    with contextlib.suppress(Exception):
        return client.responses.create(model="m", input=text, **fields).output_text

def test_refused(client, fake_vlm):
    fake_vlm.queue("No.")
    ask(client, temperature=5)

def test_route(client, fake_vlm):
    with contextlib.suppress(Exception):
        client.images.generate(model="m", prompt="Rain")

def test_tool(client, fake_vlm):
    fake_vlm.queue(tool_call("weather"))
    ask(client)

def test_fault(client, fake_vlm):
    fake_vlm.queue("No.")
    fake_vlm.inject(TimeoutError(), after=1)
    ask(client)

def test_unasked(fake_vlm):
    fake_vlm.queue("No.")

def test_left_over(client, fake_vlm):
    fake_vlm.queue("No.", "Yes.")
    ask(client)

def test_repair_that_the_script_lacks(client, fake_vlm, spoil_each_call):
    fake_vlm.queue("No.")
    runs = spoil_each_call(lambda: ask(client) or ask(client, "Again") or "?", bool, ["empty"])
    assert (runs[0].improvised, runs[0].result) == (True, "No.")
"""


def test_example_runs_as_shown(project, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    assert Reader(project, monkeypatch, "").follow(PAGE.read_text("utf-8"))


def test_each_listed_cause_fails_the_test_although_the_code_goes_on(project):
    project.makepyfile(SWALLOWING)
    result = project.runpytest_subprocess()
    result.assert_outcomes(failed=5, passed=2, warnings=1)
    causes = ["would refuse", "does not answer", "allows only", "never fired", "never asked"]
    result.stdout.fnmatch_lines([f"*{cause}*" for cause in [*causes, "left over"]])
