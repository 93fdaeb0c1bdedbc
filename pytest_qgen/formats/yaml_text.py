"""YAML within the limits. Apart from `files`, whose users need not pay for importing yaml."""

from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError, too_deep


def parse_yaml(text: str, path: Path, loader: Any) -> object:
    """`loader` is one of PyYAML's safe ones."""
    try:
        node = _Composer(_within_limits(yaml.parse(text, loader), path)).get_single_node()
        return None if node is None else loader("").construct_document(node)
    except yaml.MarkedYAMLError as error:
        line = f" (see line {error.problem_mark.line + 1})" if error.problem_mark else ""
        cause = ", ".join(filter(None, [error.context, error.problem]))
        raise InputError(f"{path} is not YAML{line}: {cause}") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets the last three escape for a value that does not suit its tag.
        raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}") from None


class _Composer(yaml.composer.Composer, yaml.resolver.Resolver):
    """Builds on events that have been checked, so that the text is parsed once."""

    def __init__(self, events: Iterable[Any]) -> None:
        yaml.composer.Composer.__init__(self)
        yaml.resolver.Resolver.__init__(self)
        self._events = deque(events)
        self.get_event = self._events.popleft

    def peek_event(self) -> Any:
        return self._events[0]

    def check_event(self, *kinds: type) -> bool:
        return isinstance(self._events[0], kinds)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """PyYAML would keep the last of two equal keys, in silence."""
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if (key.tag, key.value) in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add((key.tag, key.value))
        return node


def _within_limits(events: Iterable[Any], path: Path) -> Iterator[Any]:
    """Checked first, as deep nesting would overflow the stack and `<<` copies what it names."""
    values = aliased = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in events:
        yield event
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
