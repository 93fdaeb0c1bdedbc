"""`qgen render`, `memory build`, `search`, `content-discovery` and `status`."""

from collections.abc import Iterator
from typing import Annotated, Literal

import typer

from pytest_qgen.tools.shell import JsonFlag, answer, legible, progress_bar, vault_of
from qgen_reference import memory
from qgen_reference.cli.hits import TAKES_ANY_TEXT, Limit, Query, advice, entry, place


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="The full-text index, in indexes/qgen.db.", no_args_is_help=True)
    group.command()(build)
    app.add_typer(group, name="memory")
    app.command()(render)
    app.command(context_settings=TAKES_ANY_TEXT)(search)
    app.command(context_settings=TAKES_ANY_TEXT)(content_discovery)
    app.command()(status)
    app.command()(repair)


def render(
    context: typer.Context,
    keys: Annotated[list[str] | None, typer.Argument(help="Only these papers.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files; keep the old.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write the Markdown, tree and other files that a paper lacks."""
    keys = list(map(legible, keys or ()))
    with progress_bar("Rendering") as progress:
        report = memory.render_vault(vault_of(context), keys, force=force, progress=progress)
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
            yield from entry(number, match.zotero_key, match.title, details, match.abstract, query)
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
            where = place(hit.section_path, hit.page_span)
            yield from entry(number, hit.paper_id, hit.title, where, hit.unit_text, query)
        if found.next_action:
            yield advice(found.next_action)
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


def repair(
    context: typer.Context,
    what: Annotated[
        Literal["files", "units", "index", "vectors", "database"],
        typer.Argument(help="What to make again."),
    ],
    keys: Annotated[
        list[str] | None, typer.Argument(help="For files and units: the papers.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Of every paper.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Mend what `pytest --qgen-vault` finds, in paperforge.db and in qgen.db."""
    from qgen_reference.cli.vectors import with_model
    from qgen_reference.memory.repair import Repair
    from qgen_reference.memory.vectors import EmbedSettings, build_embeddings, embedding_status

    vault = vault_of(context)
    papers = vault.keys_on_disk() if everything else list(map(legible, keys or ()))

    def embed(force: bool) -> dict[str, str]:
        captions = bool(embedding_status(vault).build_state.get("captions", True))
        settings = EmbedSettings(resume=not force, force=force, captions=captions)
        return with_model(lambda model: build_embeddings(vault, model, settings)).papers_failed

    run = Repair(vault)
    match what:
        case "files":
            run.files(papers)
        case "units":
            run.units(papers)
        case "index":
            run.index()
        case "vectors":
            run.vectors(embed, everything=everything)
        case "database":
            run.databases()
    answer(context, run.report, run.report.done or ["There was nothing to repair."])
