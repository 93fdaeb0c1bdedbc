"""The harness and the reference each read a paper alone, so a mistake in either is seen."""

import re
import sys

import pytest

from pytest_qgen.contracts.memory import paper_set
from pytest_qgen.formats.files import decode_json_lines
from pytest_qgen.formats.vault import artifacts
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.rules import check_vault
from qgen_reference.adapters import ReferenceMemory
from tests.faults import memory_faults
from tests.faults.memory_faults import Fault


def without_not(monkeypatch):
    read = artifacts.content_of
    monkeypatch.setattr(artifacts, "content_of", lambda text: re.sub(r"\bnot ", "", read(text)))


def without_role(role):
    def inject(monkeypatch):
        roles = artifacts.PROSE_ROLES
        for name, module in list(sys.modules.items()):
            if name.startswith(("pytest_qgen", "qgen_reference")) and "PROSE_ROLES" in vars(module):
                monkeypatch.setattr(module, "PROSE_ROLES", roles - {role})

    return inject


_DATA = "`expected-units.json`"
FAULTS = [
    Fault("H1", 'The harness loses the word "not" from every block', _DATA, without_not),
    *(
        Fault("H2", f"The harness takes the role {role} for no prose", _DATA, without_role(role))
        for role in sorted(artifacts.PROSE_ROLES)
    ),
]


def misread_blocks(root):
    """The blocks on which the harness's reading and the committed units differ."""
    differing = set()
    for key, paper in paper_set.of_bundled_papers().items():
        path = Vault.at(root).paper(key).blocks
        blocks = decode_json_lines(path.read_bytes(), artifacts.Block, path)
        read = {(b.key, b.content) for b in blocks if b.role in artifacts.PROSE_ROLES and b.content}
        wanted = {(p.block, p.text) for section in paper.sections for p in section.paragraphs}
        differing |= {(key, block) for block, _ in read ^ wanted}
    return differing


def built_texts(root):
    Vault.at(root).database.unlink(missing_ok=True)
    ReferenceMemory().build(root)
    return [unit.text for unit in ReferenceMemory().units(root)]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.id)
def test_harness_fault_is_caught_and_does_not_reach_the_reference(vault, monkeypatch, fault):
    sound = built_texts(vault)
    assert misread_blocks(vault) == set()
    fault.inject(monkeypatch)
    assert misread_blocks(vault)
    assert built_texts(vault) == sound


@pytest.mark.parametrize(
    "fault",
    [FAULTS[0], *(fault for fault in memory_faults.FAULTS if fault.id in ("M26", "M27"))],
    ids=lambda fault: fault.id,
)
def test_vault_check_fails_when_one_side_misreads(vault, monkeypatch, fault):
    built_texts(vault)
    assert check_vault(vault).errors == []
    fault.inject(monkeypatch)
    built_texts(vault)
    assert any("qgen.db" in finding.message for finding in check_vault(vault).errors)
