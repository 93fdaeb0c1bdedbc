"""A pytest harness for VLM question generators and for search indexes over OCR'd papers."""

from pytest_qgen.formats.bundled import bundled

__all__ = ["bundled"]
