"""The public functions take plain JSON values as well as the typed records."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec

from pytest_qgen.formats.artifacts import Block, by_key

T = TypeVar("T")
# In the order of their file, or already by key.
Blocks = Iterable[Block | Mapping[str, Any]] | dict[str, Block]


def typed(value: T | Mapping[str, Any], kind: type[T]) -> T:
    return value if isinstance(value, kind) else msgspec.convert(value, kind)


def keyed(blocks: Blocks) -> dict[str, Block]:
    return blocks if isinstance(blocks, dict) else by_key(typed(block, Block) for block in blocks)
