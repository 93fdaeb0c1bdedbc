"""A section of a typed YAML file, without the slips that YAML would pass in silence."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError, check_nesting, read_text
from pytest_qgen.formats.yaml_text import parse_yaml

_LINE_END_TO_SOME = re.compile("[\x85\u2028\u2029]")


class _NoKeyTwice(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        return node


def read_section(path: Path, name: str, settings: Collection[str]) -> dict[str, Any]:
    """The file may hold other sections, of other programs. `settings` are this one's names."""
    text = read_text(path, limits.CONFIG_BYTES)
    if found := _LINE_END_TO_SOME.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(
            f"{path}, line {line}, holds U+{ord(found[0]):04X}, which only some versions of YAML "
            "take for a line end; remove it"
        )
    document = parse_yaml(text, path, _NoKeyTwice)
    if not (isinstance(document, dict) and isinstance(section := document.get(name), dict)):
        raise InputError(f"{path} has no section {name}, with its settings indented below it")
    check_nesting(section, str(path))  # Aliases can make it deeper than it is written.
    if outside := [setting for setting in settings if setting in document.keys() - section.keys()]:
        raise InputError(f"{path}: {outside[0]} stands outside {name}; indent it, or set it there")
    return {str(setting): value for setting, value in section.items()}
