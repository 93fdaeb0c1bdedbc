"""On vaults that PaperForge made: our search answers as its own, and the printed commands mend."""

import os
import shlex
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pytest_qgen import bundled
from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.contracts.paperforge.adapter import environment
from pytest_qgen.models import FakeEmbedder, serving
from pytest_qgen.rules import check_vault, measure_search
from pytest_qgen.rules.search.paperforge import Program
from pytest_qgen.rules.vault.check import VAULT_RULES
from qgen_reference.cli import app
from tests.support.vaults import EditableVault, contents, writable_copy
from tests.unit.vault.test_vault_rules import MOSS, edit, retokenize, sql, unlist, with_mark, write

KEYS = (MOSS, "OWLS0009", "LOAF0010")
# One query that each paper answers.
QUERY = "moss crust loaf"
COMMANDS = {rule.name: rule.command for rule in VAULT_RULES}


def qgen(*arguments):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def paperforge():
    """Run a command, with a fake model on loopback."""
    with serving(FakeEmbedder()) as url, closing(Program()) as program:
        env = environment(url, "fake-embedder") | {"PADDLEOCR_JOB_URL": url}
        with pytest.MonkeyPatch.context() as patch:
            for name in os.environ.keys() - env.keys():
                patch.delenv(name)
            for name, value in env.items():
                patch.setenv(name, value)
            yield program


@pytest.fixture(scope="module")
def sound(paperforge, tmp_path_factory):
    papers = PaperSet(tmp_path_factory.mktemp("sound"), bundled("vault_fixtures", "vault"))
    papers.keep(*KEYS)
    script = [str(Path(__file__).with_name("ingest.py")), str(papers.root)]
    _, errors = paperforge.output_of(script, os.environ)
    assert "Traceback" not in errors, errors
    for command in ("memory", "embed"):
        assert paperforge.run(papers.root, command, "build", env=os.environ).ok
    qgen(f"--vault={papers.root}", "repair", "index")
    assert check_vault(papers.root).errors == []
    return papers.root


@pytest.fixture
def vault(sound, tmp_path):
    return EditableVault(writable_copy(sound, tmp_path / "vault"))


def windows_line_ends(vault):
    for path in vault.paper(MOSS).path.rglob("*.json*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))


def remove(path_of):
    return lambda vault: path_of(vault).unlink()


# Each with whether the commands of its errors mend it. The others need a file restored.
DAMAGE = {
    "none": (lambda vault: None, False),
    "mark on the library": (with_mark(lambda vault: vault.layout.library_file), True),
    "mark on the config": (with_mark(lambda vault: vault.layout.config_file), True),
    "mark on meta.json": (with_mark(lambda vault: vault.paper(MOSS).meta), True),
    "line ends": (windows_line_ends, True),
    "rewrite cut short": (lambda vault: vault.paper(MOSS).pending_marker.touch(), True),
    "tree unreadable": (write("tree", b"{"), True),
    "tree edited": (edit("tree", lambda tree: tree["nodes"][0].update(title="Other")), True),
    "result hash": (write("result_hash", b"0123"), True),
    "ocr failed": (edit("meta", lambda meta: meta.update(ocr_status="failed")), True),
    "raw OCR gone": (remove(lambda vault: vault.paper(MOSS).raw_blocks), False),
    "PDF gone": (remove(lambda vault: vault.root / f"pdfs/{MOSS}.pdf"), False),
    "unlisted": (unlist, False),
    "units edited": (sql("UPDATE body_units SET section_level = 5"), True),
    "manifest gone": (sql(f"DELETE FROM meta WHERE key = 'manifest:{MOSS}'"), True),
    "tokenizer": (retokenize("trigram"), True),
    "database gone": (lambda vault: vault.database.rename(f"{vault.database}.old"), True),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_our_search_gives_the_papers_that_paperforge_gives(paperforge, vault, name):
    DAMAGE[name][0](vault)
    rows = [{"query": QUERY, "paper": key, "grade": 2**n} for n, key in enumerate(KEYS)]
    verdict = check_vault(vault.root, queries=rows)
    ours = {m.name: m.value for m in verdict.measures if m.scores}
    assert bool(verdict.errors) == (name != "none")
    reply = paperforge.run(
        vault.root, "content-discovery", "--limit=100", query=QUERY, env=os.environ
    )
    hits = [hit["paper_id"] for hit in reply.data.get("results", ())]
    theirs = measure_search(rows, lambda query: hits).means
    assert dict.fromkeys(theirs, 0) | ours == pytest.approx(theirs)
    assert name != "none" or set(hits) == set(KEYS)


def run_the_commands_of(vault):
    """As a reader of the report does: the first command, and then a new check."""
    for _ in range(4):
        errors = [error for error in vault.check().errors if COMMANDS[error.rule]]
        if errors:
            subjects = {error.subject for error in errors if error.rule == errors[0].rule}
            papers = " ".join(subjects.intersection(KEYS))
            command = COMMANDS[errors[0].rule].format(source=vault.root, subjects=papers)
            qgen(*shlex.split(command)[1:])


@pytest.mark.parametrize("name", [name for name, (_, is_mended) in DAMAGE.items() if is_mended])
def test_commands_mend(paperforge, vault, name):
    DAMAGE[name][0](vault)
    run_the_commands_of(vault)
    assert vault.check().errors == []
    reply = paperforge.run(
        vault.root, "content-discovery", "--limit=100", query=QUERY, env=os.environ
    )
    assert {hit["paper_id"] for hit in reply.data["results"]} == set(KEYS)


def test_commands_drop_the_vectors_of_a_deleted_paper(paperforge, vault):
    PaperSet(vault.root).remove(MOSS)
    assert paperforge.run(vault.root, "memory", "build", env=os.environ).ok
    assert "vectors-fresh" in {rule for rule, _ in vault.found("error")}
    run_the_commands_of(vault)
    assert vault.check().errors == []


@pytest.mark.parametrize("is_sound", [True, False])
def test_own_searches_are_asked_and_nothing_changes(paperforge, vault, pytester, is_sound):
    if not is_sound:
        vault.sql("DELETE FROM lineage")  # Only `retrieve` minds.
    before = contents(vault.root)
    options = (f"--qgen-vault={vault.root}", "--qgen-search=paperforge", "-k", "findable")
    result = pytester.runpytest(*options)
    result.assert_outcomes(passed=is_sound, failed=not is_sound)
    result.stdout.fnmatch_lines(["*paperforge retrieve*"])
    assert contents(vault.root) == before
