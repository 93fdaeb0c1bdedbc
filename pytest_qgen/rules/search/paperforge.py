"""Running an installed `paperforge`, and putting queries to its own searches."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.layout import SYSTEM_DIR_VARIABLE, Vault
from pytest_qgen.formats.vault.snapshot import copy_database
from pytest_qgen.rules.search.hits import Hit, Search

PROGRAM = "paperforge"
_PATIENCE_SECONDS = 300
_LAUNCHER = Path(__file__).with_name("launcher.py")
_SHEBANG = re.compile(rb"#!(/\S*python[\d.]*)\s")


@dataclass(frozen=True)
class Reply:
    """A command's JSON envelope. A crash is a failure whose `error` is the traceback's end."""

    ok: bool
    error: str
    # All that it printed.
    output: str
    data: dict[str, Any] = field(default_factory=dict)
    warnings: Sequence[str] = ()
    next_actions: Sequence[dict[str, Any]] = ()


class Program:
    """The `paperforge` command. Call `close` when done.

    Its libraries take over a second to import. So if it is a Python script, a launcher imports them
    once, and forks a process for each command.
    """

    def __init__(self, name: str = PROGRAM) -> None:
        self.path = shutil.which(name) or name
        self._launcher: subprocess.Popen[str] | None = None

    @property
    def python(self) -> str | None:
        """The interpreter that the command names in its first line, if it does."""
        with contextlib.suppress(OSError), Path(self.path).open("rb") as file:
            if found := _SHEBANG.match(file.readline(1000)):
                return os.fsdecode(found[1])
        return None

    def close(self) -> None:
        if self._launcher:
            self._launcher.communicate()
            self._launcher = None

    def run(
        self, vault: Path, *command: str, query: str | None = None, env: Mapping[str, str]
    ) -> Reply:
        text = [] if query is None else ["--", query]
        arguments = [self.path, "--vault", str(vault), *command, "--json", *text]
        stdout, stderr = self.output_of(arguments, env)
        output = stdout + stderr
        # Lines of progress may come before the envelope.
        if not (start := re.search(r"(?m)^\{$", stdout)):
            return Reply(False, "\n".join(output.splitlines()[-3:]) or "no output", output)
        envelope, _ = json.JSONDecoder().raw_decode(stdout, start.start())
        error, data = (envelope.get("error") or {}).get("message", ""), envelope.get("data") or {}
        error = error or (data.get("route_explanation") or {}).get("error", "")
        notes = (envelope.get("warnings", ()), envelope.get("next_actions", ()))
        return Reply(envelope["ok"], error, output, data, *notes)

    def output_of(self, arguments: list[str], env: Mapping[str, str]) -> tuple[str, str]:
        """Run the command or, if it names its interpreter, any script. Return what it printed."""
        env = {**env, "PYTHONUTF8": "1"}
        if not (python := self.python):
            done = subprocess.run(
                arguments, capture_output=True, env=env, timeout=_PATIENCE_SECONDS
            )
            return done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        if self._launcher is None:
            command, pipe = [python, "-P", str(_LAUNCHER)], subprocess.PIPE
            self._launcher = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, text=True)
        assert self._launcher.stdin
        assert self._launcher.stdout
        print(
            json.dumps([arguments, env, _PATIENCE_SECONDS]), file=self._launcher.stdin, flush=True
        )
        if not (answer := self._launcher.stdout.readline()):
            raise InputError(f"{python} cannot run {self.path}")
        stdout, stderr = json.loads(answer)
        return stdout, stderr


@contextlib.contextmanager
def own_searches(vault: Vault) -> Iterator[dict[str, Search]]:
    """Yield `content-discovery` by its name, and `retrieve` if the vault has been embedded."""
    with (
        tempfile.TemporaryDirectory(prefix="qgen-") as folder,
        contextlib.closing(Program()) as run,
    ):
        env = _make_stand_in(vault, root := Path(folder, "vault"))
        status = run.run(root, "embed", "status", env=env).data
        is_embedded = status.get("total_chunks") or (status.get("build_state") or {}).get("total")
        commands = ["content-discovery", "retrieve"] if is_embedded else ["content-discovery"]
        yield {f"{PROGRAM} {name}": partial(_search, run, root, env, name) for name in commands}


def _search(
    program: Program, root: Path, env: Mapping[str, str], command: str, query: str, limit: int
) -> list[Hit]:
    reply = program.run(root, command, "--limit", str(limit), query=query, env=env)
    if not reply.ok:
        raise InputError(f"`{PROGRAM} {command}` failed: {reply.error}")
    found = reply.data.get("results") or reply.data.get("matches") or reply.data.get("chunks")
    return [
        Hit(
            hit.get("paper_id") or hit["zotero_key"],
            hit.get("unit_text") or hit.get("text") or hit.get("chunk_text"),
            hit.get("rank", 0) is not None,
        )
        for hit in found or ()
    ]


def _make_stand_in(vault: Vault, root: Path) -> dict[str, str]:
    """Make a vault of links to this one, and return the environment in which to search it.

    Even a search leaves locks and logs beside the database, so that folder is a copy.
    """
    env, source, copy = dict(os.environ), vault.root, root
    root.mkdir()
    try:
        if not vault.indexes.is_relative_to(vault.root):
            _link_all_but(vault.root, root, "")
            source, copy = vault.system, Path(tempfile.mkdtemp(dir=root.parent))
            env[SYSTEM_DIR_VARIABLE] = str(copy)
        for name in vault.indexes.relative_to(source).parts:
            _link_all_but(source, copy, name)
            source, copy = source / name, copy / name
            copy.mkdir()
        databases = shutil.ignore_patterns("*.db", "*.db[-.]*")
        shutil.copytree(source, copy, ignore=databases, dirs_exist_ok=True)
    except OSError as error:
        raise InputError(f"no stand-in for {vault.root} can be made: {error}") from None
    if vault.upstream_database.exists():
        copy_database(vault.upstream_database, copy / vault.upstream_database.name)
    return env


def _link_all_but(source: Path, copy: Path, name: str) -> None:
    for path in source.iterdir():
        if path.name != name:
            (copy / path.name).symlink_to(path.absolute(), path.is_dir())
