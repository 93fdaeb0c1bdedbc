"""A person at the review page, with a terminal beside it."""

import json
import shlex

from pytest_qgen.formats.questions.review import review_of
from pytest_qgen.formats.questions.sets import read_questions
from tests.support.cli import Qgen
from tests.support.reviews import ROWS

# Steps through the page by its buttons, and reads each question as a person would.
_READ_ALL = """() => {
  const text = (selector) => document.querySelector(selector)?.textContent;
  const cells = [...document.querySelectorAll("#progress span")];
  const start = document.querySelector("#progress .current");
  const seen = cells.map((cell) => (cell.click(), {
    id: text("#about").split(" · ")[0], verdict: text("#verdict"), dropped: text("#dropped"),
    question: text("#question"), right: text("#options .right .text"),
    options: [...document.querySelectorAll("#options .text")].map((node) => node.textContent),
    note: document.getElementById("note").value,
  }));
  start.click();
  return seen;
}"""


class Reviewer:
    def __init__(self, page, folder):
        self.page, self.folder, self.file = page, folder, folder / "set.json"

    def qgen(self, *arguments):
        result = Qgen(self.folder).run(*map(str, arguments))
        assert result.exit_code == 0, result.output
        return result.stdout

    def open(self, rows=ROWS, *arguments):
        self.file.write_text(json.dumps(rows))
        self.open_again(self.file, *arguments)

    def open_again(self, file, *arguments):
        page = self.folder / "page.html"
        self.qgen("review", file, "--out", page, *arguments)
        self.page.goto(page.as_uri())

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def click(self, *names):
        for name in names:
            self.page.click(f"#{name}")

    def type_option(self, position, text):
        self.page.locator("#new-options textarea").nth(position).fill(text)

    def text(self, selector):
        return self.page.locator(selector).all_text_contents()

    def seen(self):
        return self.page.evaluate(_READ_ALL)

    def download(self, keys="Control+s"):
        with self.page.expect_download() as download:
            self.press(keys)
        path = self.folder / "Downloads" / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def save(self):
        """Save, run the command that the page gives, and return the decision on each question."""
        self.download()
        _, *arguments = shlex.split(self.text("#message code")[0])
        self.qgen(*arguments)
        return review_of(self.file).on(read_questions(self.file).questions)

    def kept_by_page(self):
        kept = (each for each in self.seen() if each["verdict"] != "rejected")
        return {
            each["id"]: (each["question"], each["options"], each.get("right"))
            for each in kept
            if not each["dropped"]
        }

    def kept_by_filter(self):
        self.qgen("filter", self.file, "--out", self.folder / "out.json")
        return self._questions_in("out.json")

    def exported(self):
        self.qgen("export", self.file, "--format", "jsonl", "--out", self.folder / "out.jsonl")
        return self._questions_in("out.jsonl")

    def _questions_in(self, name):
        kept = read_questions(self.folder / name).questions
        return {item.id: (item.question, item.options, item.options[item.key]) for item in kept}
