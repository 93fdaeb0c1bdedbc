"""The contracts, on the `paperforge` command that is on the PATH."""

from pytest_qgen.contracts import PaperForgeContract


class TestPaperForge(PaperForgeContract):
    pass
