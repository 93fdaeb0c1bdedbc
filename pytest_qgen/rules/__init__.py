"""Plain functions from data to findings. No pytest."""

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Finding, Measure
from pytest_qgen.formats.vault.queries import Query
from pytest_qgen.rules.findings import Verdict
from pytest_qgen.rules.search.fts import assert_fts_matches, check_fts
from pytest_qgen.rules.search.hits import Hit, SearchFailed
from pytest_qgen.rules.search.quality import SearchQuality, measure_search
from pytest_qgen.rules.vault import check_vault

__all__ = [
    "Finding",
    "Hit",
    "InputError",
    "Measure",
    "Query",
    "SearchFailed",
    "SearchQuality",
    "Verdict",
    "assert_fts_matches",
    "check_fts",
    "check_vault",
    "measure_search",
]
