"""`qgen review`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer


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
    answers: Annotated[str | None, typer.Option(help="As --qgen-answers.")] = None,
    fields: Annotated[str | None, typer.Option(help="As --qgen-fields.")] = None,
) -> None:
    """Write a page for accepting, rejecting and editing questions, or take in its decisions."""
    from pytest_qgen.formats.questions.review import Review, add_to_review, review_of, review_path
    from pytest_qgen.formats.questions.sets import read_questions
    from pytest_qgen.report.terminal import printable
    from pytest_qgen.rules.findings import counted
    from pytest_qgen.rules.questions.reviewed import Reviewed
    from pytest_qgen.tools.review.page import ReviewPage

    found, stored = read_questions(questions, answers, fields), review_path(questions)
    if add:
        added = add_to_review(questions, found.questions, add)
        print(printable(f"{stored}: took in {counted(added, 'new decision')}"))
    log = review_of(questions)
    lines = Reviewed(found.questions, log).lines() if log else []
    if videos or out or ids or not add:
        reading = {"--answers": answers, "--fields": fields}
        flags = [f"{flag}={value}" for flag, value in reading.items() if value]
        command = shlex.join(["qgen", "review", str(questions.absolute()), *flags])
        add_command = f"{command} --add ~/{shlex.quote(f'Downloads/{stored.name}')}"
        page = ReviewPage(questions, found, log or Review(decisions=[]))
        numbers = page.drawn(sample, seed, ids or ())
        lines += page.write(out or stored.with_suffix(".html"), numbers, videos, add_command)
    for line in lines:
        print(printable(line))
