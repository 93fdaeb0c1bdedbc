"""The reference on a real paper, as PaperForge wrote it. The paper is not part of a clone."""

import pytest

from scripts.render_fixtures import write_artifacts
from tests.acceptance import test_memory_cli as on_bundled_papers
from tests.support.cli import Qgen
from tests.support.vaults import contents

pytestmark = pytest.mark.usefixtures("no_endpoints")


def test_real_paper_renders_with_no_finding(real_vault):
    vault = real_vault("rev_a")
    vault.database.unlink()
    write_artifacts(vault.paper("PJBMGVTF"))
    verdict = vault.check()
    assert [finding.rule for finding in verdict.findings] == ["database-built"]
    assert verdict.checked["backmatter-section"] == 1


@pytest.mark.parametrize("origin", ["rev_a", "rev_b", "the blocks file alone"])
def test_real_paper_is_indexed_soundly_and_left_alone(real_vault, origin):
    vault = real_vault(origin if origin.startswith("rev") else "rev_a")
    qgen, paper = Qgen(vault.root), vault.paper("PJBMGVTF")
    if not origin.startswith("rev"):
        for path in filter(lambda path: path.is_file(), set(contents(vault.root)) - {paper.blocks}):
            path.unlink()
    before = contents(vault.root)
    rendered = qgen.data("render")["papers_rendered"]
    built = qgen.envelope("memory", "build")
    without_library = "no library index" in " ".join(built.get("warnings", []))
    assert bool(rendered) == without_library == (not origin.startswith("rev"))

    (hit,) = qgen.data("content-discovery", "bioapplications")["results"]
    assert (hit["section_path"], hit["page_span"]) == ("Preamble", [1, 2])
    assert qgen.data("content-discovery", "Marote")["results"] == []
    (match,) = qgen.data("search", "Marote")["matches"]
    assert match["first_author"] == "Marco P. Soares dos Santos"
    assert match["title"].startswith("Capacitive technologies")
    hits = qgen.data("content-discovery", "figure table", "--limit", "99")["results"]
    captions = [hit["section_path"] for hit in hits if hit["kind"] in ("figure", "table")]
    assert {path: captions.count(path) for path in captions} == {
        "Computational Models": 4,
        "Excitations Powering the Stimulators": 1,
        "Results": 12,
        "Discussion": 2,
        "Methods": 1,
    }
    assert on_bundled_papers.findings_in_our_database(vault.root) == []
    assert before.items() <= contents(vault.root).items()


@pytest.mark.parametrize("origin", ["rev_a", "rev_b"])
def test_forced_render_waits_until_paperforge_no_longer_depends_on_the_files(real_vault, origin):
    vault = real_vault(origin)
    before = contents(vault.root)
    assert not Qgen(vault.root).envelope("render", "--force")["ok"]
    assert contents(vault.root) == before
    vault.database.unlink()
    on_bundled_papers.test_forced_render_loses_no_file_and_says_where_it_is(vault.root)
