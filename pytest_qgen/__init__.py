"""A pytest harness for VLM question generators and for search indexes over OCR'd papers.

PYTEST_DONT_REWRITE, as a child process of a marked test has imported this before its own pytest.
"""

from pytest_qgen.formats.bundled import bundled

__version__ = "0.1.0"
__all__ = ["bundled"]
