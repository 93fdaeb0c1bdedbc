"""`qgen tree`, `generate` and `export`, against a deterministic server."""

import ast
import csv
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from itertools import cycle
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pytest_qgen import bundled
from pytest_qgen.formats import limits
from pytest_qgen.formats.video.tree import VideoTree
from qgen_reference.cli import app
from tests.support.endpoints import capable_model, digest, llama_cpp
from tests.support.server import error
from tests.support.vaults import contents, editing, writable_copy
from tests.support.videos import write_video
from tests.unit.generation.test_yaml_files import SETTINGS

RUN = "generate --per-type 6 --task-type action_recognition --task-type Counting-Problem"
FRAME = Path("videos/bunny/frames/L1_000_L2_000_L3_000.jpg")
DEEP = json.loads('{"a":' * 400 + "1" + "}" * 400)


@pytest.fixture(autouse=True)
def _workplace(tmp_path, monkeypatch, live):
    folder = tmp_path / "研究 #1 100%"
    writable_copy(bundled("vault_fixtures", "videos"), folder / "videos")
    monkeypatch.chdir(folder)
    live.reply = capable_model


def qgen(command, status=0):
    result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def accepted(folder="questions"):
    return json.loads(Path(folder, "accepted_questions.json").read_bytes())


def clip(name, seconds=12):
    Path("clips").mkdir(exist_ok=True)
    return write_video(Path("clips", name), [(step, "red") for step in range(seconds + 1)])


def statuses(folder="questions"):
    with closing(sqlite3.connect(Path(folder, "runs.db"))) as db:
        return {status for (status,) in db.execute("SELECT status FROM question_gen_items")}


@pytest.mark.parametrize("profile", ["batch", "stepwise"])
def test_video_goes_in_and_questions_come_out(live, profile):
    live.reply = llama_cpp
    clip("talk.mp4").with_suffix(".srt").write_text("1\n00:00:07,000 --> 00:00:08,000\nHello\n")
    command = f"tree clips/talk.mp4 --out trees --profile {profile} --max-side 32"
    assert qgen(f"{command} --dry-run").stdout == "1 videos to describe: 4 calls\n"
    assert (live.requests, Path("trees").exists()) == ([], False)
    assert "4 calls, 28 prompt tokens, 12 completion tokens" in qgen(command).stdout

    tree = VideoTree.load(Path("trees/talk/tree.json"))
    assert [tree.nodes[node].subtitle for node in tree.at_level(3)] == ["", "Hello"]
    assert all(node.summary for node in tree.nodes.values())
    names = sorted(path.name for path in tree.folder.iterdir())
    assert names == ["frames", "shots", "source.json", "tree.json"]
    stored = json.loads(Path("trees/talk/tree.json").read_bytes())
    assert list(stored) == ["videoID", "duration_category", "duration_seconds", "domain", "nodes"]

    summary = qgen(f"generate --videos trees --per-type 1 --profile {profile}").stdout
    assert re.match(
        r"\d+ accepted of 12 wanted, in .*\n\d+ attempts rejected.*\n(.*unusable.*\n)?\d+ calls",
        summary,
    )
    assert {"Action Recognition", "Object Recognition"} <= {q["task_type"] for q in accepted()}


def test_tree_resumes_and_then_is_kept(live):
    clip("a.mp4", 40)
    assert "stopped after 3 calls" in qgen("tree clips --out trees --max-calls 3", 3).stdout
    assert not Path("trees/a/tree.json").exists()
    assert qgen("tree clips --out trees --dry-run").stdout.endswith(": 7 calls\n")
    qgen("tree clips --out trees")
    assert "kept" in qgen("tree clips --out trees").stderr
    assert len(live.requests) == 10


def test_tree_without_cards_asks_no_model_and_gets_them_later(live, monkeypatch):
    clip("a.mp4")
    with monkeypatch.context() as patch:
        patch.delenv("QGEN_VLM_BASE_URL")
        qgen("tree clips --out trees --no-cards")
        assert "kept" in qgen("tree clips --out trees --no-cards").stderr
    assert "without --no-cards" in qgen(f"{RUN} --videos trees", 1).stderr
    assert live.requests == []
    with editing(Path("trees/a/tree.json")) as tree:
        tree["domain"] = "typed by hand"
    assert "4 calls" in qgen("tree clips --out trees").stdout
    assert VideoTree.load(Path("trees/a/tree.json")).stored.domain == "typed by hand"
    qgen(f"{RUN} --videos trees")


def as_an_earlier_release_wrote_it(folder):
    Path(folder, "source.json").unlink()
    shutil.rmtree(Path(folder, "shots"))


def test_tree_of_an_earlier_release_gains_its_shots_without_a_call(live):
    clip("a.mp4")
    qgen("tree clips --out trees")
    whole, calls = contents(Path("trees")), len(live.requests)
    as_an_earlier_release_wrote_it("trees/a")
    qgen("tree clips --out trees")
    assert (contents(Path("trees")), len(live.requests)) == (whole, calls)


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize(("colour", "seconds"), [("red", 30), ("blue", 12)])
def test_replaced_video_is_noticed_by_tree(is_older, colour, seconds):
    clip("a.mp4")
    qgen("tree clips --out trees")
    if is_older:
        as_an_earlier_release_wrote_it("trees/a")
    before = contents(Path("trees"))
    write_video(Path("clips/a.mp4"), [(step, colour) for step in range(seconds + 1)])
    assert "a.mp4 is not the video that" in qgen("tree clips --out trees", 1).stderr
    assert contents(Path("trees")) == before


def test_questions_on_a_replaced_video_are_not_mixed_with_new_ones():
    clip("a.mp4")
    qgen("tree clips --out trees")
    qgen(f"{RUN} --videos trees")
    qgen(RUN)  # The run goes on without that video for a while.
    before = accepted()
    shutil.rmtree("trees")
    write_video(Path("clips/a.mp4"), [(step, "blue") for step in range(13)])
    qgen("tree clips --out trees")
    assert "another video named a" in qgen(f"{RUN} --videos trees", 1).stderr
    assert accepted() == before


@pytest.mark.parametrize("command", ["generate", "tree clips --out trees"])
def test_unfit_model_stops_the_run_early_and_the_advice_works(live, command):
    for name in "abcdefgh":
        clip(f"{name}.mp4")
    replies = cycle([" 5.", ' "options": [A, B, C, D]', " the correct answer is 'A'."])
    live.reply = lambda request: next(replies)
    line = qgen(command, 1).stderr.splitlines()[-1]
    assert re.match("error: stopped, as .* cannot be used .*use --profile stepwise", line)
    assert len(live.requests) <= 30
    live.reply = llama_cpp
    qgen(f"{command} --profile stepwise{' --per-type 1' if command == 'generate' else ''}")


def test_unfit_judge_stops_the_run_too(live):
    live.reply = lambda r: "Hm." if r.prompt.startswith("Check") else capable_model(r)
    assert "(the last: key_verify: " in qgen("generate", 1).stderr
    assert len(live.requests) <= 90


def test_many_quick_failures_do_not_stop_a_model_that_mostly_works(live):
    def sloppy(request):
        is_spoilt = "Write one" in request.prompt and int(digest(request.body), 16) % 3 == 0
        return "Hm." if is_spoilt else capable_model(request)

    live.reply = sloppy
    said = qgen("generate --task-type ocr_problems --per-type 60 --concurrency 60").stdout
    assert re.search(r"(\d+) of those, in this run, for an unusable reply: generate \1\n", said)


def test_run_that_accepts_nothing_fails_and_says_where(live):
    live.reply = lambda request: capable_model(request).replace('"pass"', '"fail"')
    for _ in range(2):
        result = qgen("generate --per-type 2 --task-type ocr_problems", 1)
        assert "6 attempts rejected: key_verify 6\n" in result.stdout
        assert "unusable" not in result.stdout
        assert "error: no question was accepted" in result.stderr


def test_video_of_too_many_frames_is_refused(monkeypatch):
    clip("a.mp4")
    monkeypatch.setattr(limits, "TREE_FRAMES", 1)
    assert "too many frames; the limit is 1" in qgen("tree clips --out trees", 1).stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such locale, and no ? in a name")
def test_names_mean_the_same_in_an_ascii_locale():
    env = os.environ | {"LC_ALL": "C"}

    def run(module, command, status=0):
        command = [sys.executable, "-m", module, *command.split()]
        done = subprocess.run(command, env=env, capture_output=True, check=False)
        assert done.returncode == status, done.stdout + done.stderr

    clip("杯子 #1? 5%.mp4", 40)
    config = SETTINGS.replace("dir: out", "dir: 题") + "  videos_dir: 树\n"
    Path("设.yaml").write_bytes(config.encode("utf-16"))
    run("qgen_reference", "tree clips --out 树")
    run("qgen_reference", "generate --config 设.yaml")
    assert {question["video_id"] for question in accepted("题")} == {"杯子 #1? 5%"}
    assert Path("题/杯子 #1? 5%.json").exists()

    Path("集.json").write_text(json.dumps([*accepted("题"), accepted("题")[0]]))
    reports = "--qgen-report=报.json --qgen-report=报.html --qgen-videos=树"
    check = f"--qgen-questions=集.json --qgen-baseline=知.json -m layer_a {reports}"
    run("pytest", f"{check} --qgen-baseline-update")
    assert "data:image/jpeg" in Path("报.html").read_text("utf-8")
    assert {e["source"] for e in json.loads(Path("知.json").read_bytes())["entries"]} == {"集.json"}
    run("qgen_reference", "filter 集.json --report 报.json --out 新.json")
    assert len(json.loads(Path("新.json").read_bytes())) == len(accepted("题"))


def test_one_bad_video_does_not_stop_the_others(live):
    clip("b.mp4"), clip("c.mp4")
    Path("clips/a.mp4").write_text("junk")
    live.queue += ["No JSON."] * 6
    result = qgen("tree clips --out trees --concurrency 1", 1)
    assert "a.mp4 cannot be decoded" in result.stderr
    assert re.search(r"b\.mp4: \w+ got no description.*--profile stepwise", result.stderr)
    assert [path.parent.name for path in Path("trees").glob("*/tree.json")] == ["c"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda tree: tree["nodes"].update(bunny_x={"level": 3}), r"the frame .*x\.jpg is missing"),
        (lambda tree: tree["nodes"].update({"../../x": {"level": 3}}), "cannot be a file's name"),
        (lambda tree: tree.update(videoID="../out"), "cannot be a file's name"),
        (lambda tree: tree["nodes"].update({"bunny_C:x": {"level": 3}}), "cannot be a file's name"),
        (lambda tree: tree.update(videoID="..\\out"), "cannot be a file's name"),
        (lambda tree: tree.update(domain="\ud83d"), "half of a surrogate pair"),
        (lambda tree: tree["nodes"].update(x={"level": 1, "card": DEEP}), "nested too deeply"),
        (lambda tree: FRAME.write_bytes(b"version https://git-lfs"), r"000\.jpg is not a JPEG"),
        (lambda tree: os.truncate(FRAME, 2**26 + 1), "too large; the limit is 64 MiB"),
        (lambda tree: tree["nodes"].popitem(), "has the child .*, which is no node"),
        (lambda tree: tree.update(nodes={}), "has no node of level 3"),
        (lambda tree: tree.pop("nodes"), "missing required field `nodes`"),
    ],
)
def test_one_bad_tree_does_not_stop_the_others(change, cause):
    with editing(Path("videos/bunny/tree.json")) as tree:
        change(tree)
    assert re.search(rf"skipped a video: .*tree\.json.*{cause}", qgen(RUN, 1).stderr)
    assert {question["video_id"] for question in accepted()} == {"bottle", "somersault"}


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("per_typ: 1", "unknown setting 'per_typ'; did you mean per_type?"),
        ("dedup_threshold: 80", "dedup_threshold is 80: Expected `float` <= 1"),
        ("retry_limit: 0", "retry_limit is 0: Expected `int` >= 1"),
        ("selector_delta_low: 0.5", "selector_delta_low is above selector_delta_high"),
        ("task_types: [Dancing]", "unknown task type 'Dancing'; the types are Action Recog"),
        ("profile: fast", "profile is 'fast'"),
        ("seed: 1", "question_gen_v2 lacks per_type, retry_limit"),
        ("seed: [", "is not YAML"),
    ],
)
def test_bad_setting_names_its_cause(live, setting, cause):
    Path("run.yaml").write_text(f"question_gen_v2:\n  {setting}\n")
    (line,) = qgen("generate --config run.yaml", 1).stderr.splitlines()
    assert line.startswith("error: run.yaml")
    assert cause in line
    assert live.requests == []


@pytest.mark.parametrize("command", [RUN, "tree clips --out trees"])
def test_wrong_key_stops_the_run_at_once(live, command):
    clip("a.mp4"), clip("b.mp4")
    live.reply = lambda request: error(401, "Incorrect API key")
    (line,) = qgen(command, 1).stderr.splitlines()
    assert "refuses the API key" in line
    assert len(live.requests) <= 4


@pytest.mark.parametrize("profile", ["batch", "stepwise"])
def test_dry_run_brackets_the_calls(live, monkeypatch, profile):
    live.reply, command = llama_cpp, f"{RUN} --profile {profile}"
    with monkeypatch.context() as patch:
        patch.delenv("QGEN_VLM_BASE_URL")
        _, _, least, most = map(int, re.findall(r"\d+", qgen(f"{command} --dry-run").stdout))
    assert not Path("questions").exists()
    qgen(command)
    assert least <= len(live.requests) <= most
    assert qgen(f"{command} --dry-run").stdout.startswith("0 slots")


def test_budget_by_budget_costs_no_more_than_one_run(live):
    qgen(f"{RUN} --out whole")
    whole = len(live.requests)
    for turn in range(1, (whole - 1) // 17 + 1):
        assert "run again to go on" in qgen(f"{RUN} --max-calls 17", 3).stdout
        assert len(live.requests) == whole + 17 * turn
        assert "pending" not in statuses()
    qgen(f"{RUN} --max-calls 17")
    assert (accepted(), len(live.requests)) == (accepted("whole"), 2 * whole)
    assert not Path("questions/unfinished.db").exists()


def test_killed_run_ends_like_an_unbroken_one(live):
    def repetitive(request):
        """Only five questions, so that slots collide."""
        reply, word = capable_model(request), "abcde"[int(digest(request.body), 16) % 5]
        return re.sub(r"Why .*?\?", f"Why {word} {word}1 {word}2?", reply)

    live.reply = repetitive
    assert "duplicate" in qgen(f"{RUN} --out whole").stdout
    whole = len(live.requests)
    for kill_after in (1, 9, 22, 30):
        due, reached = len(live.requests) + kill_after, threading.Event()

        def reply(request, due=due, reached=reached):
            if len(live.requests) >= due:
                reached.set()
            return repetitive(request)

        live.reply = reply
        with subprocess.Popen([sys.executable, "-m", "qgen_reference", *RUN.split()]) as process:
            assert reached.wait(60)
            process.kill()
    qgen(RUN)
    assert accepted() == accepted("whole")
    assert "pending" not in statuses()
    in_flight_at_the_kills = 4 * 2 * 4
    assert len(live.requests) <= 2 * whole + in_flight_at_the_kills


def test_files_are_written_again_from_the_store(live):
    qgen(RUN)
    written, calls = accepted(), len(live.requests)
    for path in Path("questions").glob("*.json"):
        path.write_text("spoilt")
    assert "accepted_questions.json.edited-1" in qgen(f"{RUN} --concurrency 9").stderr
    assert (accepted(), len(live.requests)) == (written, calls)


def test_changed_config_is_noticed():
    qgen(RUN)
    first = accepted()
    assert "seed was 0 and is now 5" in qgen(f"{RUN} --seed 5", 1).stderr
    assert accepted() == first
    assert "per_type was 6 and is now 8" in qgen(f"{RUN} --per-type 8").stderr
    qgen(f"{RUN} --per-type 8 --out whole")
    assert accepted() == accepted("whole")


def test_folder_with_someone_elses_questions_is_left_alone():
    Path("questions").mkdir()
    Path("questions/bunny.json").write_text("[]")
    assert "bunny.json is not from a run" in qgen(RUN, 1).stderr
    assert Path("questions/bunny.json").read_text() == "[]"


def exported(sources):
    qgen(f"export {sources} --out all.jsonl")
    return [json.loads(line) for line in Path("all.jsonl").read_bytes().splitlines()]


def test_shards_add_up_to_the_whole_run():
    qgen(f"{RUN} --out whole")
    qgen(f"{RUN} --shard 2/2")
    assert "only 1 of 2 shards" in qgen("export questions --out all.jsonl").stderr
    qgen(f"{RUN} --shard 1/2")
    before = contents(Path("questions"))
    assert exported("questions") == accepted("whole")
    assert contents(Path("questions")) == before
    assert "expected I/N" in qgen(f"{RUN} --shard 0/2", 1).stderr


def test_export_drops_the_duplicates_of_shards(live):
    live.reply = lambda request: re.sub(r"Why .*?\?", "Why?", capable_model(request))
    for shard in (1, 2):
        qgen(f"generate --per-type 2 --task-type OCR_Problems --shard {shard}/2")
    merged = exported("questions/shard-2-of-2 questions/shard-1-of-2")
    assert [question["question_id"][-4:] for question in merged] == ["0001"]


def test_export_keeps_two_questions_of_one_id():
    qgen(RUN)
    shutil.copytree("questions", "other")
    with editing(Path("other/accepted_questions.json")) as questions:
        questions[0]["question"] = "Something else entirely, in so many words?"
    ids = [question["question_id"] for question in exported("questions other")]
    assert len(set(ids)) == len(ids) == len(accepted()) + 1


def test_exports_for_the_kits_keep_text_as_text():
    qgen(RUN)
    stem, option = '=cmd("a")\t"b"\n他\u2028', "A. it's \\ '], __import__('os') \"\n#"
    with editing(Path("questions/accepted_questions.json")) as questions:
        questions[0]["question"], questions[0]["options"][0] = stem, option

    qgen("export questions --format vlmevalkit --out set.tsv")
    with Path("set.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert " ".join(rows[0]) == (
        "index video video_path duration domain candidates sub_category task_type subtitle_path "
        "question answer time_span"
    )
    assert (len(rows), rows[0]["question"]) == (len(questions), f" {stem}")
    assert ast.literal_eval(rows[0]["candidates"]) == questions[0]["options"]

    qgen("export questions --format lmms-eval --out dataset")
    first = json.loads(Path("dataset/test.jsonl").read_text().splitlines()[0])
    fixed = {"duration": "short", "domain": "Life Record", "sub_category": "Daily Life"}
    own = {key: questions[0][key] for key in ("question", "options", "answer", "task_type")}
    assert first.items() >= (fixed | own).items()
    assert first["videoID"] == questions[0]["video_id"]
