"""The ways in which a text gets saved, and seeded property tests."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

SAVINGS = {
    "plain": lambda text: text.encode(),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
}
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def seeded(*strategies):
    """`given`, with the same examples in every run and no clock."""
    quick = settings(
        derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck)
    )
    return lambda test: quick(given(*strategies)(test))
