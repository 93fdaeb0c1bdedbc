"""Vectors belong to their text and to their model, whatever the server does."""

import pytest

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import EndpointError, FakeEmbedder, InputTooLong
from pytest_qgen.rules import InputError, check_vault
from qgen_reference.memory import build_memory, discover_content
from qgen_reference.memory.database import existing
from qgen_reference.memory.vectors import (
    EmbedSettings,
    build_embeddings,
    embedding_status,
    retrieve,
)

pytestmark = pytest.mark.usefixtures("no_endpoints")
MOSS, QUERY = "MOSS0001", "forty tiles were seeded with crumbled moss"


class Swapped(FakeEmbedder):
    """Another model of the same name and dimension."""

    def vector(self, text):
        return super().vector(text)[::-1]


@pytest.fixture
def indexed(vault):
    PaperSet(vault).keep(MOSS, "OWLS0009", "BEES0004")
    build_memory(Vault.at(vault))
    return Vault.at(vault)


async def first_paper(vault, model):
    return (await retrieve(vault, model, QUERY)).chunks[0].paper_id


def fail_at(word):
    def on_call(texts):
        if any(word in text for text in texts):
            raise EndpointError("it gave NaN")

    return on_call


async def test_another_model_of_the_same_name_is_noticed(indexed):
    await build_embeddings(indexed, FakeEmbedder())
    assert check_vault(indexed.root, embedder=FakeEmbedder()).errors == []
    errors = check_vault(indexed.root, embedder=Swapped()).errors
    assert [error.rule for error in errors] == ["vectors-model"] * 3
    with pytest.raises(InputError, match="no longer the one that made the vectors"):
        await first_paper(indexed, Swapped())
    with pytest.raises(InputError, match="no longer the one that made the vectors"):
        await build_embeddings(indexed, Swapped(), EmbedSettings(resume=True))
    report = await build_embeddings(indexed, Swapped(), EmbedSettings(resume=True, force=True))
    assert report.papers_embedded == 3
    assert await first_paper(indexed, Swapped()) == MOSS


async def test_change_of_model_that_is_cut_short_mixes_no_vectors(indexed):
    await build_embeddings(indexed, FakeEmbedder())
    model = Swapped()

    def go_away(texts):
        if len(model.calls) > 3:
            raise EndpointError("it went away")

    model.on_call = go_away
    with pytest.raises(EndpointError):
        await build_embeddings(indexed, model, EmbedSettings(force=True, batch_size=4))
    with pytest.raises(InputError, match="replace them"):
        await first_paper(indexed, Swapped())
    await build_embeddings(indexed, Swapped(), EmbedSettings(resume=True, force=True))
    assert check_vault(indexed.root, embedder=Swapped()).errors == []


async def test_text_that_the_server_cannot_embed_costs_its_own_paper(indexed):
    report = await build_embeddings(indexed, FakeEmbedder(on_call=fail_at("meadow")))
    assert (report.papers_failed, report.papers_embedded) == ({"OWLS0009": "it gave NaN"}, 2)
    assert embedding_status(indexed).stale_papers == ["OWLS0009"]
    assert await first_paper(indexed, FakeEmbedder()) == MOSS
    with pytest.raises(EndpointError):
        await build_embeddings(indexed, FakeEmbedder(on_call=fail_at("")))


async def test_limit_on_the_number_of_texts_is_remembered(vault):
    def at_most_four(texts):
        if len(texts) > 4:
            raise InputTooLong("too many texts")

    build_memory(Vault.at(vault))
    model = FakeEmbedder(on_call=at_most_four)
    await build_embeddings(Vault.at(vault), model, EmbedSettings(concurrency=1))
    refused = [number for number, texts in enumerate(model.calls) if len(texts) > 4]
    assert refused == [0]


async def test_prefixes_are_kept_with_the_vectors(indexed):
    model = FakeEmbedder()
    await build_embeddings(indexed, model, EmbedSettings(query_prefix="q: ", passage_prefix="p: "))
    await build_embeddings(indexed, model)
    assert check_vault(indexed.root, embedder=model).errors == []
    assert all(text.startswith("p: ") for text in model.texts)
    await retrieve(indexed, model, QUERY)
    assert f"q: {QUERY}" in model.texts
    with pytest.raises(InputError, match="with the prefix 'p: ', not ''"):
        await build_embeddings(indexed, model, EmbedSettings(resume=True, passage_prefix=""))
    again = EmbedSettings(resume=True, force=True, passage_prefix="")
    assert (await build_embeddings(indexed, model, again)).papers_embedded == 3


@pytest.mark.parametrize(
    "printed",
    [
        "evapo-\nration",
        "evapo\u00ad\nration",
        "evapo\n\u00ad\nration",
        "evapo- ration",
        "evapo\u00adration",
    ],
)
def test_word_that_a_line_end_has_broken_is_found(vault, printed):
    papers = PaperSet(vault)
    papers.keep()
    papers.add("WORD0001", {"Methods": [f"Moss limits {printed} from sun-\ndried tiles."]})
    build_memory(papers.vault)
    with existing(papers.vault.database) as db:  # As an earlier release left it.
        db.execute("UPDATE body_units SET search_text = unit_text")
        db.execute("DELETE FROM meta WHERE key = 'folding'")
    build_memory(papers.vault)
    assert [discover_content(papers.vault, word).count for word in ("evaporation", "sun")] == [1, 1]
