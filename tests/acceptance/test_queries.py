"""How the reference reads a query and a text, beyond what the contract asks of everyone."""

from types import SimpleNamespace

import pytest

from pytest_qgen.contracts.memory.adapter import TextIndex
from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.formats.files import write_json
from qgen_reference.adapters import ReferenceMemory
from qgen_reference.memory.index import available_dialects
from qgen_reference.memory.text import phrases

pytestmark = pytest.mark.layer_a


@pytest.mark.covers("TC-6.5")
@pytest.mark.parametrize(
    ("query", "looked_for"),
    [
        ("???", []),
        ("Wet moss", ["wet", "moss", "wet moss"]),
        ("don’t,20.04;1,000", ["don t", "20 04", "1 000", "don t 20 04 1 000"]),
        ("LoRa传感器 茶", ["lora", "传 感", "感 器", "茶", "lora 传 感 器 茶"]),
        ("がっこう", ["が っ", "っ こ", "こ う", "が っ こ う"]),
        ("\U00017000", ["\U00017000"]),
        ("Œdème", ["oedeme"]),
        ("Straße", ["strasse"]),
        ("ΑΛΦΆ", ["αλφα"]),
        ("हिंदी", ["हिंदी"]),
        ("CO₂", ["co2"]),
        ("cells¹", ["cells 1"]),
        ("½", ["1 2"]),
        ("Teflon™", ["teflon"]),
        ("car\u00adtilage", ["cartilage"]),
        ("wet\u200bmoss", ["wet moss"]),
        ("wet\x00moss\udc80", ["wet moss"]),
    ],
)
def test_query_becomes_plain_phrases(query, looked_for):
    assert phrases(query) == looked_for


@pytest.mark.covers("TC-6.1", "TC-6.5")
@pytest.mark.parametrize("fts", [4, 5])
def test_quotation_leads_and_a_pasted_page_is_a_query_too(tmp_path, no_endpoints, fts):
    papers = PaperSet(tmp_path)
    write_json(papers.vault.library_file, {"items": []})
    papers.add("QUOT0001", {"Apart": ["moss on wet clay"], "Together": ["on wet moss clay"]})
    index = TextIndex(ReferenceMemory(fts), papers)
    index.build()
    find = index.find
    assert [title for _, title in find("wet moss")] == ["Together", "Apart"]
    assert len(find("clay " + " ".join(f"word{number}" for number in range(3000)))) == 2


@pytest.mark.covers("TC-5.1")
@pytest.mark.parametrize(
    ("option", "dialects"),
    [("ENABLE_FTS3", [4]), ("ENABLE_FTS4", [4]), ("ENABLE_FTS5", [5]), ("ENABLE_RTREE", [])],
)
def test_only_the_dialects_that_sqlite_was_built_with_are_offered(option, dialects):
    assert available_dialects(SimpleNamespace(execute=lambda query: [(option,)])) == dialects
