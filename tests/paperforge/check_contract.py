"""The contracts, on the `paperforge` on the PATH, and on an older one that a variable may name."""

import os

from pytest_qgen.contracts import PaperForgeContract


class Test9dd7a414(PaperForgeContract):
    pass


class TestE551f79a(PaperForgeContract):
    __test__ = "PAPERFORGE_E551F79A" in os.environ
    program = os.environ.get("PAPERFORGE_E551F79A", "")
