"""Has PaperForge make a vault's papers anew from their text, as it does from an OCR's answer.

It runs under PaperForge's interpreter, and is given the vault.
"""

import json
import shutil
import sys
from itertools import groupby
from pathlib import Path

import pymupdf
from paperforge.worker.ocr import postprocess_ocr_result

LABELS = {
    "paper_title": "doc_title",
    "section_heading": "paragraph_title",
    "body_paragraph": "text",
}


def page_of(blocks):
    parsed = [
        {"block_label": LABELS[block["role"]], "block_content": block["text"], "block_id": n}
        | {"block_order": n + 1, "block_bbox": [140, 200 + 150 * n, 1080, 230 + 150 * n]}
        for n, block in enumerate(block for block in blocks if block["role"] in LABELS)
    ]
    result = {"width": 1224, "height": 1584, "parsing_res_list": parsed}
    return {"prunedResult": result, "markdown": {"text": "", "images": {}}}


vault = Path(sys.argv[1])
library_file = vault / "System/PaperForge/indexes/formal-library.json"
library = json.loads(library_file.read_bytes())
(vault / "pdfs").mkdir()
for item in library["items"]:
    folder = vault / "System/PaperForge/ocr" / (key := item["zotero_key"])
    lines = (folder / "structure/blocks.structured.jsonl").read_bytes().splitlines()
    blocks = list(map(json.loads, lines))
    # Without its number, PaperForge takes a heading at the top of a page for the title.
    for number, block in enumerate((b for b in blocks if b["role"] == "section_heading"), 1):
        block["text"] = f"{number}. {block['text']}"
    pages = [page_of(page) for _, page in groupby(blocks, lambda block: block["page"])]
    shutil.rmtree(folder)
    folder.mkdir()
    item |= {"has_pdf": True, "pdf_path": f"pdfs/{key}.pdf"}
    pdf = pymupdf.open()
    pdf.new_page()
    pdf.save(vault / item["pdf_path"])
    meta = {"zotero_key": key, "source_pdf": item["pdf_path"], "title": item["title"]}
    (folder / "meta.json").write_text(json.dumps(meta))
    *_, meta = postprocess_ocr_result(vault, key, [{"layoutParsingResults": pages}], meta)
    (folder / "meta.json").write_text(json.dumps(meta | {"ocr_status": "done"}))
library_file.write_text(json.dumps(library))
