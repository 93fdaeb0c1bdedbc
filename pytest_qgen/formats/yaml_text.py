"""YAML within the limits. Apart from `files`, whose users need not pay for importing yaml."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError, too_deep


def parse_yaml(text: str, path: Path, loader: Any) -> object:
    """`loader` is one of PyYAML's safe ones."""
    try:
        _check_limits(yaml.parse(text, loader), path)
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        line = f" (see line {error.problem_mark.line + 1})" if error.problem_mark else ""
        cause = ", ".join(filter(None, [error.context, error.problem]))
        raise InputError(f"{path} is not YAML{line}: {cause}") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets the last three escape for a value that does not suit its tag.
        raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}") from None


def _check_limits(events: Iterable[Any], path: Path) -> None:
    """Before anything is built: libyaml has no stack check, and `<<` copies what it names."""
    values = aliased = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            values += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values + aliased))
            sizes[event.anchor] = limits.ALIASED_VALUES + 1  # Within itself, it has no end.
            values += 1
            if len(opened) > limits.NESTING:
                raise too_deep(str(path))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values + aliased - before
        elif isinstance(event, yaml.AliasEvent):
            aliased += sizes.get(event.anchor, 1)
            if aliased > limits.ALIASED_VALUES:
                raise InputError(
                    f"{path} has aliases that stand for too many values; "
                    f"the limit is {limits.ALIASED_VALUES:,}"
                )
