"""`qgen filter`."""

from pathlib import Path
from typing import Annotated

import typer

# How to read a question file. A refusal names pytest's options, so those work here too.
Answers = Annotated[str | None, typer.Option("--answers", "--qgen-answers", help="As for pytest.")]
Fields = Annotated[str | None, typer.Option("--fields", "--qgen-fields", help="As for pytest.")]
Reader = Annotated[str | None, typer.Option("--reader", "--qgen-reader", help="As for pytest.")]
Sheet = Annotated[str | None, typer.Option("--sheet", "--qgen-sheet", help="As for pytest.")]


def register(app: typer.Typer) -> None:
    app.command("filter")(filter_questions)


def filter_questions(
    questions: Annotated[Path, typer.Argument(help="A question file. It is only read.")],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A new .json, .jsonl, .csv, .tsv or .parquet.")
    ],
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A JSON report, for what probes solved.")
    ] = None,
    drop: Annotated[
        list[str] | None,
        typer.Option(metavar="RULE", help="Also drop this warning's items. Repeatable."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Decides among equal moves, and the folds.")] = 0,
    cure: Annotated[
        bool, typer.Option("--cure", help="Also drop the items that make the set guessable.")
    ] = False,
    margin: Annotated[
        float, typer.Option(min=0.1, max=50, help="How far from chance is too far, in points.")
    ] = 5.0,
    answers: Answers = None,
    fields: Fields = None,
    reader: Reader = None,
    sheet: Sheet = None,
) -> None:
    """Drop the broken items, apply a review, and move keys whose positions give them away."""
    from pytest_qgen.report.terminal import printable
    from pytest_qgen.tools.filter.filtering import NotCured, filter_file

    reading = {"answers": answers, "fields": fields, "reader": reader, "sheet": sheet}
    try:
        result = filter_file(
            questions, report, out, seed, margin=margin, cure=cure, drop=drop or (), **reading
        )
    except NotCured as failure:
        verdict = f"{questions} cannot be cured by pruning, so nothing is written: {failure}"
        print("\n".join(map(printable, [*failure.lines, verdict])))
        raise typer.Exit(1) from None
    print(printable(f"{out}:"), "\n".join(map(printable, result.lines())))
