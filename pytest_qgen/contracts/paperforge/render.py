"""A program that has PaperForge render each paper's blocks, which its own commands cannot.

It runs under PaperForge's interpreter, and is given the papers' folders.
"""

import json
import sys
from importlib import import_module
from pathlib import Path


def render(folder: Path) -> None:
    lines = (folder / "structure/blocks.structured.jsonl").read_text(encoding="utf-8").split("\n")
    blocks = [json.loads(line) for line in lines if line]
    rendered = import_module("paperforge.worker.ocr_render").render_fulltext_markdown(
        structured_blocks=blocks,
        resolved_metadata={},
        figure_inventory={},
        table_inventory={},
        return_events=True,
    )
    events = {"headings": rendered.heading_events, "emitted_blocks": rendered.emitted_block_events}
    trees = import_module("paperforge.retrieval.structure_tree")
    files = {
        "render/render-map.json": events,
        "index/structure-tree.json": trees.build_structure_tree(*events.values(), blocks),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(content), encoding="utf-8")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        render(Path(argument))
