"""`qgen embed build`, `embed status` and `retrieve`."""

from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from pytest_qgen.tools.shell import JsonFlag, answer, progress_bar, vault_of
from qgen_reference.cli.hits import TAKES_ANY_TEXT, Limit, Query, advice, entry, place

if TYPE_CHECKING:
    from pytest_qgen.models import Embedder

T = TypeVar("T")


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="The vectors, from the model at QGEN_EMBED_*.", no_args_is_help=True)
    group.command()(build)
    group.command()(status)
    app.add_typer(group, name="embed")
    app.command(context_settings=TAKES_ANY_TEXT)(retrieve)


def build(
    context: typer.Context,
    resume: Annotated[bool, typer.Option("--resume", help="Skip papers that are done.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Allow a change of model.")] = False,
    batch_size: Annotated[int, typer.Option(min=1, help="Texts in one request.")] = 32,
    concurrency: Annotated[int, typer.Option(min=1, max=256, help="Requests at once.")] = 4,
    window: Annotated[int, typer.Option(min=8, help="Tokens that the model reads.")] = 256,
    no_captions: Annotated[bool, typer.Option("--no-captions", help="Embed no caption.")] = False,
    query_prefix: Annotated[
        str | None,
        typer.Option(envvar="QGEN_EMBED_QUERY_PREFIX", help="What the model wants before a query."),
    ] = None,
    passage_prefix: Annotated[
        str | None,
        typer.Option(envvar="QGEN_EMBED_PASSAGE_PREFIX", help="The same, before a stored text."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Embed the body units and captions, and the text of papers without structure."""
    from qgen_reference.memory.vectors import EmbedSettings, build_embeddings

    vault = vault_of(context)
    settings = EmbedSettings(
        resume,
        force,
        batch_size,
        concurrency,
        window,
        not no_captions,
        query_prefix,
        passage_prefix,
    )
    with progress_bar("Embedding") as progress:
        report = with_model(lambda model: build_embeddings(vault, model, settings, progress))
    lines = [
        f"Papers: {report.papers_embedded} embedded, {report.papers_skipped} skipped, "
        f"{report.papers_removed} removed.",
        f"New chunks: {report.chunks_embedded}, by {report.model}.",
    ]
    answer(context, report, lines)


def status(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Count the vectors, and say whether they are up to date."""
    from pytest_qgen.models import EndpointError
    from pytest_qgen.models.endpoints import variable
    from qgen_reference.memory.database import reading
    from qgen_reference.memory.vectors import embedding_status
    from qgen_reference.memory.vectors.embed import require_same_model
    from qgen_reference.memory.vectors.store import OtherModel, VectorStore

    state = embedding_status(vault := vault_of(context))
    last_build = state.build_state.get("status", "none")
    remedy = "qgen embed build --resume" if state.db_exists else "qgen memory build"
    if state.model and variable("EMBED", "MODEL") == state.model and variable("EMBED", "BASE_URL"):
        try:
            with reading(vault.database) as db:
                with_model(lambda model: require_same_model(VectorStore(db), model), retries=0)
        except OtherModel as error:
            state.healthy, remedy = False, "qgen embed build --force"
            state.warnings.append(f"Not ready: {error}.")
        except EndpointError as error:
            state.warnings.append(f"The model could not be compared with the vectors: {error}")
    lines = [
        f"Model: {state.model} ({state.dimension} dimensions)" if state.model else "Model: none",
        f"Chunks: {state.total_chunks} ({state.body_chunk_count} body, "
        f"{state.object_chunk_count} captions, {state.chunk_count} legacy)",
        f"Last build: {last_build}. Papers out of date: {len(state.stale_papers)}.",
        "Ready." if state.healthy else f"Not ready; run `{remedy}`.",
    ]
    answer(context, state, lines)


def retrieve(
    context: typer.Context,
    query: Query,
    limit: Limit = 5,
    per_paper: Annotated[int, typer.Option(min=1, help="The most results from one paper.")] = 2,
    min_score: Annotated[float, typer.Option(min=-1, max=1, help="The least cosine.")] = -1.0,
    hybrid: Annotated[bool, typer.Option("--hybrid", help="Rank by the very words too.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Find passages by their meaning."""
    from qgen_reference.memory import vectors
    from qgen_reference.memory.vectors.retrieve import require_vectors

    vault = vault_of(context)
    require_vectors(vault)  # Said before any complaint about the endpoint.
    found = with_model(
        lambda model: vectors.retrieve(
            vault,
            model,
            query,
            limit=limit,
            per_paper=per_paper,
            min_score=min_score,
            hybrid=hybrid,
        )
    )

    def lines() -> Iterator[str]:
        for number, hit in enumerate(found.chunks, 1):
            where = f"{place(hit.section_path, hit.page_span)} (score {hit.score:.3f})".strip()
            yield from entry(number, hit.paper_id, hit.title, where, hit.chunk_text, query)
        if found.next_action:
            yield f"{found.query_diagnostic} {advice(found.next_action)}"

    answer(context, found, lines())


def with_model(work: "Callable[[Embedder], Awaitable[T]]", retries: int = 4) -> T:
    import asyncio

    from pytest_qgen.models import EmbeddingClient, Endpoint

    async def run() -> T:
        async with EmbeddingClient(
            Endpoint.from_environment("EMBED"), max_retries=retries
        ) as client:
            return await work(client)

    return asyncio.run(run())
