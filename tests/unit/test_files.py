"""The decoding that every reader shares."""

import json
import os
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from hypothesis import assume, example
from hypothesis import strategies as st

from pytest_qgen.formats import files, limits
from pytest_qgen.formats.file_names import check_file_name
from pytest_qgen.formats.files import InputError
from tests.support.ordinary import JSON_VALUES, SAVINGS, seeded

PATH = Path("my.txt")
LINE = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\n\ufeff"))


@pytest.mark.parametrize("saving", SAVINGS)
@seeded(st.lists(LINE, max_size=4))
@example(["一个人上楼，一边走一边打电话。" * 2] * 200)
def test_text_is_the_same_however_it_is_saved(saving, lines):
    text = "\n".join(["question,A,B", *lines])
    assert files.decode_text(SAVINGS[saving](text), PATH) == text


@pytest.mark.parametrize("saving", SAVINGS)
@seeded(st.lists(JSON_VALUES, min_size=1, max_size=3))
@example(["a\u2028b\x85c\x0c"])
def test_json_and_json_lines_are_the_same_however_they_are_saved(saving, values):
    records = [{"value": value} for value in values]
    lines = "\n\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    whole = json.dumps(records, ensure_ascii=False, indent=1)
    assert files.decode_json_lines(SAVINGS[saving](lines), object, PATH) == records
    assert files.decode_json(SAVINGS[saving](whole), object, PATH) == records


def test_byte_order_mark_within_a_file_is_named():
    part = '{"a": 1}\r\n'.encode("utf-8-sig")
    with pytest.raises(InputError, match="line 2, is not JSON: Unexpected UTF-8 BOM"):
        files.decode_json_lines(part + part, object, PATH)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{\n"a": "café"}'.encode("cp1252"), r"is not UTF-8 \(see line 2\)"),
        ('{"a": "杯子"}'.encode("gbk"), "is not UTF-8"),
        ("{}\n\n".encode("utf-16")[:-1], r"is not UTF-16 \(see line 2\)"),
        (b"{}\n\0", "holds NUL bytes"),
        (b"{}\n" + bytes(4093), "holds NUL bytes"),
        (b"[" * 10**6, "is nested too deeply; the limit is 100 levels"),
    ],
    ids=["cp1252", "gbk", "cut short", "a NUL", "padded by a crash", "deep"],
)
@pytest.mark.parametrize("decode", [files.decode_json, files.decode_json_lines])
def test_refusal_names_the_file_and_the_cause(decode, data, cause):
    with pytest.raises(InputError, match=f"my.txt.* {cause}"):
        decode(data, object, PATH)


def test_nesting_is_taken_up_to_the_limit():
    value = json.loads('[{"a":' * (limits.NESTING // 2) + "1" + "}]" * (limits.NESTING // 2))
    files.check_nesting(value, "it")
    with pytest.raises(InputError, match="it is nested too deeply"):
        files.check_nesting([value], "it")


def test_size_is_taken_up_to_the_limit(tmp_path):
    (path := tmp_path / "big").write_bytes(bytes(limits.MIB + 1))
    assert len(files.read_bytes(path, limits.MIB + 1)) == limits.MIB + 1
    with pytest.raises(InputError, match="big is too large; the limit is 1 MiB"):
        files.read_bytes(path, limits.MIB)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="a pipe"):
        files.read_bytes(tmp_path / "pipe")


def test_a_write_that_fails_leaves_the_old_file(tmp_path, monkeypatch):
    def held(draft, path):
        raise PermissionError(13, "Access is denied")

    files.write_atomically(tmp_path / "a", "old")
    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(InputError, match="a cannot be written: Access is denied"):
        files.write_output(tmp_path / "a", "new", "qgen x", is_own=lambda old: True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_command_replaces_its_own_output_until_it_is_edited(tmp_path):
    out = tmp_path / "new" / "out.txt"
    files.write_output(out, "one", "qgen x")
    files.write_output(out, "two", "qgen x")
    assert out.read_text() == "two"
    with pytest.raises(InputError, match="is no earlier output of qgen y"):
        files.write_output(out, "three", "qgen y")
    out.write_text("two, and my note")
    with pytest.raises(InputError, match="has changed since qgen x wrote it"):
        files.write_output(out, "three", "qgen x")
    assert out.read_text() == "two, and my note"


@pytest.mark.parametrize("is_own", [None, lambda old: old.startswith(b"<ours>")])
@pytest.mark.parametrize("name", ["mine", "link", ".other.qgen"])
def test_a_users_file_is_never_replaced(tmp_path, name, is_own):
    for file in ("mine", ".other.qgen"):
        (tmp_path / file).write_text("my only copy")
    (tmp_path / "link").symlink_to("mine")
    with pytest.raises(InputError, match="is no earlier output"):
        files.write_output(tmp_path / name, "<ours>", "qgen x", is_own)
    with pytest.raises(InputError, match=r"\.other\.qgen is not JSON"):
        files.write_output(tmp_path / "other", "<ours>", "qgen x")
    assert {path.read_text() for path in tmp_path.iterdir()} == {"my only copy"}


def test_an_output_that_is_known_by_its_content_needs_no_receipt(tmp_path):
    for content in ("<ours>1", "<ours>2"):
        files.write_output(tmp_path / "page", content, "qgen x", lambda old: b"<ours>" in old)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["<ours>2"]


def test_a_receipt_that_names_no_command_is_the_filters(tmp_path):
    (tmp_path / "out").write_text("old")
    (tmp_path / ".out.qgen").write_text(json.dumps({"version": 1, "sha256": files.digest(b"old")}))
    files.write_output(tmp_path / "out", "new", "qgen filter")
    assert (tmp_path / "out").read_text() == "new"


@pytest.mark.parametrize(
    "name",
    ["", "..", ".. ", "../x", "..\\x", "/x", "C:x", "a\nb", "NUL", "com1.a", "\ud800", "杯" * 81],
    ids=ascii,
)
def test_id_that_cannot_be_a_name(name):
    with pytest.raises(InputError, match=r"the id .* a file's name"):
        check_file_name(name, "the id")


@seeded(st.text("a.杯 #%/\\:", max_size=4))
def test_an_accepted_id_stays_in_its_folder(name):
    try:
        check_file_name(name, "the id")
    except InputError:
        assume(False)
    for out in (PurePosixPath("/out"), PureWindowsPath("D:/out")):
        assert (out / name).parent == out
    assert name.rstrip(". ")
