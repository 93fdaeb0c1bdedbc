"""`qgen review`."""

from pathlib import Path
from typing import Annotated

import typer

from pytest_qgen.tools.filter.command import Answers, Fields, Reader, Sheet


def register(app: typer.Typer) -> None:
    """Add the command."""
    app.command()(review)


def review(
    questions: Annotated[Path, typer.Argument(help="A question file. It is only read.")],
    videos: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The video files, trees or frames.")
    ] = None,
    ids: Annotated[list[str] | None, typer.Argument(help="Show only these questions.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The page. Default: beside the questions.")
    ] = None,
    add: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Take in decisions that a page saved. Repeatable."),
    ] = None,
    sample: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many questions the page shows.")
    ] = 200,
    seed: Annotated[int, typer.Option(help="Decides which questions a sample takes.")] = 0,
    predictions: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Models' answers. Disputed keys come first. Repeatable."),
    ] = None,
    answers: Answers = None,
    fields: Fields = None,
    reader: Reader = None,
    sheet: Sheet = None,
) -> None:
    """Write a page for accepting, rejecting and editing questions, or take in its decisions."""
    from pytest_qgen.formats.questions.review import Review, add_to_review, review_of, review_path
    from pytest_qgen.formats.questions.sets import read_questions
    from pytest_qgen.report.terminal import command_line, printable
    from pytest_qgen.rules.findings import counted
    from pytest_qgen.rules.questions.predictions import disputes
    from pytest_qgen.rules.questions.reviewed import Reviewed
    from pytest_qgen.tools.review.page import ReviewPage

    reading = {"answers": answers, "fields": fields, "reader": reader, "sheet": sheet}
    found, stored = read_questions(questions, **reading), review_path(questions)
    disputed, lines = disputes(predictions or (), found.questions)
    if add:
        added = add_to_review(questions, found.questions, add)
        print(printable(f"{stored}: took in {counted(added, 'new decision')}"))
    log = review_of(questions)
    lines += Reviewed(found.questions, log).lines() if log else []
    if videos or out or ids or predictions or not add:
        flags = [f"--{name}={value}" for name, value in reading.items() if value]
        download = str(Path.home() / "Downloads" / stored.name)
        add_command = command_line(
            ["qgen", "review", str(questions.absolute()), *flags, "--add", download]
        )
        page = ReviewPage(questions, found, log or Review(decisions=[]), disputed)
        numbers = page.drawn(sample, seed, ids or ())
        lines += page.write(out or stored.with_suffix(".html"), numbers, videos, add_command)
    for line in lines:
        print(printable(line))
