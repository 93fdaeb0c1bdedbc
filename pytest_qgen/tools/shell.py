"""What all commands share: the vault, `--json`, progress, and how a failure ends."""

import contextlib
import errno
import io
import json
import os
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer
from typer.core import TyperGroup

from pytest_qgen import __version__
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.layout import CONFIG_NAME, Vault
from pytest_qgen.report.terminal import ProgressLines


@dataclass
class _Run:
    """One invocation's state, so that two in one process share none."""

    vault: Path | None = None
    command: str = ""
    as_json: bool = False


def _note_json(context: typer.Context, as_json: bool) -> bool:
    run = context.ensure_object(_Run)
    run.command = context.command_path.removeprefix(context.find_root().command_path).strip()
    run.as_json = as_json
    return as_json


# A command with this option ends through `answer`.
JsonFlag = Annotated[
    bool, typer.Option("--json", help="Print only a JSON envelope.", callback=_note_json)
]


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        run = ctx.ensure_object(_Run)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A terminal may lack the papers' characters. A file or a pipe need not lose them.
                encoding = None if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except (InputError, OSError, RuntimeError, sqlite3.OperationalError) as error:
            if (code := _error_code(error)) is None:
                raise
            _fail(run, code, error)


def empty_app() -> typer.Typer:
    """Return the `qgen` application, with its `--vault` and no command yet."""
    app = typer.Typer(
        name="qgen",
        cls=_Commands,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )

    @app.callback()
    def main(
        context: typer.Context,
        vault: Annotated[
            Path | None,
            typer.Option(
                envvar="PAPERFORGE_VAULT",
                metavar="DIR",
                help=f"The vault. Default: the nearest folder, from here up, with {CONFIG_NAME}.",
            ),
        ] = None,
    ) -> None:
        """Write questions about videos, and search a vault of OCR'd papers."""
        context.ensure_object(_Run).vault = vault

    return app


def vault_of(context: typer.Context) -> Vault:
    here = Path.cwd()
    above = (folder for folder in (here, *here.parents) if (folder / CONFIG_NAME).exists())
    root = context.ensure_object(_Run).vault or next(above, None)
    if root is None:
        raise InputError(f"no folder from {here} up holds {CONFIG_NAME}; give `qgen --vault DIR`")
    return Vault.at(Path(os.path.expanduser(root)))  # noqa: PTH111  # Path's own raises on "~old".


def answer(context: typer.Context, result: msgspec.Struct, lines: Iterable[str]) -> None:
    """Print the result for people, or as the envelope. One with `papers_failed` exits with 1."""
    run, data = context.ensure_object(_Run), msgspec.to_builtins(result)
    warnings, failed = data.pop("warnings", []), data.get("papers_failed", {})
    problems = [f"{key} was left out: {why}" for key, why in failed.items()]
    if run.as_json:
        error = _error("papers_unreadable", "; ".join(problems)) if failed else None
        _print_envelope(run, data, error, warnings)
    else:
        for line in lines:
            print(readable(line))
        for line in (*warnings, *(f"error: {problem}" for problem in problems)):
            print(readable(line), file=sys.stderr)
    if failed:
        raise typer.Exit(1)


@contextlib.contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function of (done, total). It writes whole lines, which suit a log file too."""
    lines = ProgressLines(readable(description))
    yield lambda done, total: lines.tell(f"{done} of {total}")


def _error_code(error: Exception) -> str | None:
    """Return None for what is no fault of the user's files, settings or endpoint."""
    if isinstance(error, InputError):
        return getattr(error, "code", "bad_input")
    if isinstance(error, BrokenPipeError | typer.Exit):
        return None
    if isinstance(error, OSError) or _is_the_disks_fault(error):
        return "file_error"
    from pytest_qgen.models import EndpointError

    return "endpoint_error" if isinstance(error, EndpointError) else None


def _is_the_disks_fault(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY"))


def _fail(run: _Run, code: str, error: Exception) -> NoReturn:
    message = " ".join(str(error).splitlines())
    if _is_the_disks_fault(error) or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        message = f"the output cannot be written ({message}); make room, and run again to go on"
    if run.as_json:
        command = getattr(error, "command", None)
        data = {"next_action": {"command": command, "reason": message}} if command else None
        _print_envelope(run, data, _error(code, message), [])
    else:
        print(f"error: {readable(message)}", file=sys.stderr)
    raise typer.Exit(1)


def _error(code: str, message: str) -> dict[str, object]:
    return {"code": code, "message": message, "details": {}}


def _print_envelope(
    run: _Run, data: dict[str, Any] | None, error: object, warnings: list[str]
) -> None:
    envelope = {"ok": not error, "command": run.command, "version": __version__}
    action = data and data.get("next_action")
    extras = {"warnings": warnings, "next_actions": [action] if action else []}
    filled = {name: items for name, items in extras.items() if items}
    text = json.dumps(envelope | {"data": data, "error": error} | filled, ensure_ascii=False)
    print(json.dumps(json.loads(readable(text)), indent=2))  # ASCII, which every shell passes on.
