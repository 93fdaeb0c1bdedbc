"""YAML that a person can read in a review or a diff."""

from typing import Any

import yaml


class _ReadableDumper(yaml.SafeDumper):
    """Writes prompts as blocks of lines, and small records on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if any(line_break in value for line_break in "\x85\u2028\u2029"):
            style = '"'  # Anywhere else, YAML would read these as line ends.
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)

    def represent_mapping(
        self, tag: str, mapping: Any, flow_style: bool | None = None
    ) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, _is_small(mapping))

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, _is_small(sequence))


def _is_small(value: object) -> bool:
    return len(repr(value)) <= 120 and "\\n" not in repr(value)


def as_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_ReadableDumper, sort_keys=False, allow_unicode=True, width=1000)
