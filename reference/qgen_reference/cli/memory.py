"""The memory layer's commands. Those that need numpy or a model import them late."""

import re
import textwrap
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from pytest_qgen.tools.shell import JsonFlag, answer, progress_bar, vault_of
from qgen_reference import memory
from qgen_reference.memory.search import NextAction
from qgen_reference.memory.text import phrases, search_text

if TYPE_CHECKING:
    from pytest_qgen.models import Embedder

T = TypeVar("T")
Query = Annotated[str, typer.Argument(help="Plain words. Nothing in them is syntax.")]
Limit = Annotated[int, typer.Option(min=1, max=100_000, help="The most results to show.")]
# So that a query may begin with a dash.
_TAKES_ANY_TEXT = {"ignore_unknown_options": True}
_EXCERPT_CHARACTERS = 260
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")


def register(app: typer.Typer) -> None:
    index = typer.Typer(help="The full-text index, in indexes/qgen.db.", no_args_is_help=True)
    index.command()(build)
    app.add_typer(index, name="memory")
    embed = typer.Typer(help="The vectors, from the model at QGEN_EMBED_*.", no_args_is_help=True)
    embed.command("build")(embed_build)
    embed.command("status")(embed_status)
    app.add_typer(embed, name="embed")
    for command in (render, status):
        app.command()(command)
    for query_command in (search, content_discovery, retrieve):
        app.command(context_settings=_TAKES_ANY_TEXT)(query_command)


def render(
    context: typer.Context,
    keys: Annotated[list[str] | None, typer.Argument(help="Only these papers.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files; keep the old.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write the Markdown, tree and other files that a paper lacks."""
    with progress_bar("Rendering") as progress:
        report = memory.render_vault(vault_of(context), keys or (), force=force, progress=progress)
    lines = [f"{key}: wrote {', '.join(names)}" for key, names in report.papers_rendered.items()]
    total = f"Papers: {len(lines)} rendered, {report.papers_unchanged} complete already."
    answer(context, report, [*lines, total])


def build(
    context: typer.Context,
    fts: Annotated[
        int | None,
        typer.Option(min=4, max=5, help="The dialect. A new database takes 5 if SQLite has it."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Redo every paper and index.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Index the papers that are new or have changed."""
    with progress_bar("Indexing") as progress:
        report = memory.build_memory(vault_of(context), fts=fts, force=force, progress=progress)
    lines = [
        f"Papers: {len(report.papers_built)} built, {report.papers_unchanged} unchanged, "
        f"{len(report.papers_removed)} removed.",
        f"New units: {report.body_units_built} of text, {report.object_units_built} of captions.",
        f"Database: {report.db_path} (FTS{report.fts_version})",
    ]
    answer(context, report, lines)


def search(
    context: typer.Context, query: Query, limit: Limit = 20, as_json: JsonFlag = False
) -> None:
    """Find papers by title, author or abstract."""
    found = memory.search_metadata(vault_of(context), query, limit)

    def lines() -> Iterator[str]:
        for number, match in enumerate(found.matches, 1):
            details = ", ".join(filter(None, [match.first_author, match.journal, match.year]))
            yield from _entry(number, match.zotero_key, match.title, details, match.abstract, query)
        if found.query_diagnostic:
            yield found.query_diagnostic

    answer(context, found, lines())


def content_discovery(
    context: typer.Context, query: Query, limit: Limit = 5, as_json: JsonFlag = False
) -> None:
    """Find words in the papers' text and captions."""
    found = memory.discover_content(vault_of(context), query, limit)

    def lines() -> Iterator[str]:
        for number, hit in enumerate(found.results, 1):
            where = _place(hit.section_path, hit.page_span)
            yield from _entry(number, hit.paper_id, hit.title, where, hit.unit_text, query)
        if found.next_action:
            yield _advice(found.next_action)
        covered = found.coverage
        yield f"Searched the text of {covered.body_papers} of {covered.library_papers} papers."

    answer(context, found, lines())


def status(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Count the vault's papers and units."""
    state = memory.vault_status(vault_of(context))
    files = ", ".join(f"{count} {name}" for name, count in state.ocr.items())
    index = (
        f"{state.papers_built} papers, {state.body_units} body units, "
        f"{state.object_units} object units (FTS{state.fts_version})"
    )
    lines = [
        f"Vault: {state.vault}",
        f"Papers: {state.total_papers}",
        f"OCR: {files}",
        f"Index: {index if state.db_exists else 'none; run `qgen memory build`'}",
    ]
    answer(context, state, lines)


def embed_build(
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
        report = _with_model(lambda model: build_embeddings(vault, model, settings, progress))
    lines = [
        f"Papers: {report.papers_embedded} embedded, {report.papers_skipped} skipped, "
        f"{report.papers_removed} removed.",
        f"New chunks: {report.chunks_embedded}, by {report.model}.",
    ]
    answer(context, report, lines)


def embed_status(context: typer.Context, as_json: JsonFlag = False) -> None:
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
                _with_model(lambda model: require_same_model(VectorStore(db), model), retries=0)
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
    found = _with_model(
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
            where = f"{_place(hit.section_path, hit.page_span)} (score {hit.score:.3f})".strip()
            yield from _entry(number, hit.paper_id, hit.title, where, hit.chunk_text, query)
        if found.next_action:
            yield f"{found.query_diagnostic} {_advice(found.next_action)}"

    answer(context, found, lines())


def _with_model(work: "Callable[[Embedder], Awaitable[T]]", retries: int = 4) -> T:
    import asyncio

    from pytest_qgen.models import EmbeddingClient, Endpoint

    async def run() -> T:
        async with EmbeddingClient(
            Endpoint.from_environment("EMBED"), max_retries=retries
        ) as client:
            return await work(client)

    return asyncio.run(run())


def _entry(number: int, key: str, title: str, details: str, text: str, query: str) -> Iterator[str]:
    yield _printable(f"{number}. {key}  {title}").rstrip()
    for paragraph in (details, _excerpt(text, query)):
        yield from (f"   {line}" for line in textwrap.wrap(_printable(paragraph), 96))
    yield ""


def _place(section_path: str, pages: list[int]) -> str:
    first, last = min(pages, default=None), max(pages, default=None)
    where = f"p. {first}" if first == last else f"pp. {first}-{last}"
    return ", ".join(filter(None, [section_path, where if pages else ""]))


def _advice(action: NextAction) -> str:
    return f"{action.reason} Try: {action.command}"


def _excerpt(text: str, query: str) -> str:
    """Begin at the sentence that holds most of the query."""
    sentences, wanted = _SENTENCE_END.split(text), phrases(query)
    # The index stems words. To pick a sentence, it is enough that they begin alike.
    stems = [phrase[: max(len(phrase) - 3, 4)] for phrase in wanted]
    folded = (re.sub(r"\W+", " ", f" {search_text(sentence).lower()}") for sentence in sentences)
    matched = [sum(len(stem) for stem in stems if f" {stem}" in held) for held in folded]
    start = matched.index(max(matched))
    shown = " ".join(" ".join(sentences[start:]).split())
    ending = "..." if len(shown) > _EXCERPT_CHARACTERS else ""
    return ("..." if start else "") + shown[:_EXCERPT_CHARACTERS] + ending


def _printable(text: str) -> str:
    shown = re.sub(" ?\N{SOFT HYPHEN} ?", "", text)  # The space was a line's end.
    return "".join(character if character.isprintable() else " " for character in shown)
