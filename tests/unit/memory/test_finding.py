"""What the reference's searches find and hide, beyond what the contracts ask of everyone."""

import shutil

import pytest

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.formats.files import write_json
from qgen_reference.memory.vectors.retrieve import Retrieved, fuse
from tests.support.cli import Qgen, endpoint_for

pytestmark = pytest.mark.usefixtures("no_endpoints")

TEXTS = {
    "Arabic": "قَرَأَ الوَلَدُ الْكِتَابَ",
    "Bare Arabic": "هذه مدرسة",
    "Stretched": "الجـــامعة",
    "Hebrew": "שָׁלוֹם עֲלֵיכֶם",
    "Hindi work": "काम",
    "Hindi less": "कम",
    "Shoulder": "One rotator cuff was repaired.",
    "Fruit": "Vitamin C, and more vitamin C, for F and for CD4.",
    "Compiler": "We wrote it in C++ over the course of a long and rainy winter.",
    "Runtime": "We wrote it in C# instead.",
    "Immune": "Of CD4 $^{+}$ cells there were few, whichever way we chose to count them.",
    "Variant": "rs1204567",
    "Other variant": "rs1994567",
}
FOUND = {
    "الكتاب": ["Arabic"],
    "مَدْرَسَة": ["Bare Arabic"],
    "الجامعة": ["Stretched"],
    "שלום": ["Hebrew"],
    "काम": ["Hindi work"],
    "cuffs": ["Shoulder"],
    "repairing": ["Shoulder"],
    "C++": ["Compiler"],
    "c#": ["Runtime"],
    "CD4+": ["Immune", "Fruit"],
    "rs1204567": ["Variant"],
}


@pytest.fixture
def papers(tmp_path):
    papers = PaperSet(tmp_path)
    write_json(papers.vault.library_file, {"items": []})
    return papers


@pytest.fixture
def qgen(papers, fake_embedder, monkeypatch):
    with endpoint_for(fake_embedder, monkeypatch):
        yield Qgen(papers.root)


@pytest.mark.parametrize("fts", ["4", "5"])
def test_stems_vowel_marks_and_signs(papers, qgen, fts):
    papers.add("WORD0001", {title: [text] for title, text in TEXTS.items()})
    qgen.data("memory", "build", "--fts", fts)
    hits = {query: qgen.data("content-discovery", query)["results"] for query in FOUND}
    assert {query: [hit["section_path"] for hit in hits[query]] for query in hits} == FOUND


REMOVALS = {
    "folder": lambda papers: shutil.rmtree(papers.vault.paper("GONE0001").path),
    "blocks": lambda papers: papers.vault.paper("GONE0001").blocks.unlink(),
    "library item": lambda papers: papers.unlist("GONE0001"),
}


@pytest.mark.parametrize("removed", REMOVALS)
def test_paper_that_left_since_the_build_is_hidden_and_named(papers, qgen, removed):
    papers.add("GONE0001", {"Diet": ["A quokka eats clay."]})
    papers.add("STAY0001", {"Soil": ["Tiles are made of clay."]})
    qgen.data("memory", "build")
    qgen.data("embed", "build")

    def answers():
        for search in (["content-discovery"], ["retrieve"], ["retrieve", "--hybrid"]):
            envelope = qgen.envelope(*search, "quokka clay")
            hits = envelope["data"].get("results") or envelope["data"]["chunks"]
            yield [hit["paper_id"] for hit in hits], envelope.get("warnings")

    assert list(answers()) == [(["GONE0001", "STAY0001"], None)] * 3
    REMOVALS[removed](papers)
    warning = "Removed since the last build, so hidden: GONE0001. Run `qgen memory build`."
    assert list(answers()) == [(["STAY0001"], [warning])] * 3


def test_hit_of_a_changed_paper_is_warned_of(papers, qgen):
    papers.add("EDIT0001", {"Diet": ["A quokka eats clay."]})
    qgen.data("memory", "build")
    papers.reword("EDIT0001", "eats", "shuns")
    (warning,) = qgen.envelope("content-discovery", "quokka")["warnings"]
    assert warning.startswith("Changed since the last build: EDIT0001.")


def test_captions_are_embedded_unless_declined(vault, fake_embedder, monkeypatch):
    qgen = Qgen(vault)
    captions = qgen.data("memory", "build")["object_units_built"]
    with endpoint_for(fake_embedder, monkeypatch):
        qgen.data("embed", "build", "--no-captions")
        assert qgen.data("embed", "status")["object_chunk_count"] == 0
        qgen.data("embed", "build", "--resume")
        assert qgen.data("embed", "status")["object_chunk_count"] == captions
        best = qgen.data("retrieve", "compressive modulus at each dose")["chunks"][0]
    assert (best["source"], best["section_path"]) == ("object_unit", "3. Results")


def test_hybrid_search_finds_what_only_the_words_show(papers, qgen):
    """To the fake model, "cuffs" has nothing to do with "cuff"."""
    for number in range(6):
        papers.add(f"ELSE000{number}", {"Log": ["The day was dry."]})
    papers.add("WORD0001", {title: ["One cuff tore."] for title in ("First", "Second", "Third")})
    qgen.data("memory", "build")
    qgen.data("embed", "build")

    def found(*options):
        return [c["paper_id"] for c in qgen.data("retrieve", "the cuffs", *options)["chunks"]]

    assert "WORD0001" not in found()
    assert [key[:4] for key in found("--hybrid")] == ["WORD"] * 2 + ["ELSE"] * 3


def test_fusion_sums_the_reciprocal_ranks():
    def ranking(names):
        return (Retrieved("P", name, "body_unit", 99.0) for name in names)

    fused = {hit.unit_id: hit.score for hit in fuse(ranking("abc"), ranking("dcb"))}
    both = pytest.approx(1 / 62 + 1 / 63, abs=1e-6)
    first = pytest.approx(1 / 61, abs=1e-6)
    assert list(fused.items()) == [("b", both), ("c", both), ("a", first), ("d", first)]
