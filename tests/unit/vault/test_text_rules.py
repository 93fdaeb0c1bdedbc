"""Text that no search can use is a finding, in any script, and unusual text is not."""

import random
import re

import pytest

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.rules import check_vault
from tests.support.vaults import editing

KEY = "TEXT0001"
# Each gives a paper its words: the first ones stand in its title and headings too.
LANGUAGES = {
    "English": "mosses growth slate roofs shaded winter rainfall covers tiles spores humid gutter "
    "northern chimney lichen weekly drying samples weighed carefully between ridges under frost",
    "German": "moose wachstum dachziegel schatten winter niederschlag bedeckung sporen feuchte "
    "regenrinne nördlich schornstein flechten wöchentlich trocknen proben gewogen zwischen größer",
    "Russian": "мхами растут черепица крыши тенью зимой осадки покров спорами влажный желоб "
    "северный трубой лишайник неделю сушили образцы взвесили между коньком морозом",
    "Hindi": "काइयों वृद्धि खपरैल छतों छायादार सर्दियों वर्षा आवरण बीजाणु नमीदार नालियाँ उत्तरी "
    "चिमनी लाइकेन साप्ताहिक सुखाना नमूने तौलना सावधानी किनारों",
    "Chinese": "苔藓 生长 瓦片 屋顶 阴面 冬季 降雨 覆盖 "
    "孢子 湿度 水槽 北侧 烟囱 地衣 每周 干燥 样品 称重 屋脊 霜冻",
    "Thai": "มอส เติบโต กระเบื้อง หลังคา ร่มเงา ฤดูหนาว ฝนตก ปกคลุม สปอร์ ความชื้น รางน้ำ ทิศเหนือ ปล่องไฟ",
}
SPACED = ("English", "German", "Russian", "Hindi")


def findings(vault, language, change=lambda text: text, edit=lambda blocks: None):
    draw, words = random.Random(0), LANGUAGES[language].split()
    join = (" " if language in SPACED else "").join
    sections = {
        join(words[start : start + 4]): [
            change(join(draw.choices(words, k=70)).capitalize() + ".") for _ in range(2)
        ]
        for start in range(0, 20, 4)
    }
    papers = PaperSet(vault)
    papers.keep()
    papers.add(KEY, sections)
    with editing(papers.vault.paper(KEY).blocks) as blocks:
        edit(blocks)
    return {found.rule for found in check_vault(vault).findings if found.rule.startswith("text-")}


def each_letter(change):
    return lambda text: re.sub(r"[^\s.]", lambda letter: change(letter[0]), text)


DAMAGE = {
    "shifted": (
        "text-words",
        each_letter(lambda letter: chr(ord(letter) + 2 - ord(letter) % 2 * 4)),
    ),
    "private glyphs": ("text-words", each_letter(lambda letter: chr(0xE000 + ord(letter) % 256))),
    "replaced": ("text-words", each_letter(lambda letter: "\ufffd")),
    "glyph numbers": ("text-words", each_letter(lambda letter: f"(cid:{ord(letter) % 999})")),
    "loop": ("text-loop", lambda text: text[:25] * 30),
    "loop at the end": ("text-loop", lambda text: text + text[:9] * 40),
    "said twice": ("text-doubled", lambda text: f"{text} {text}"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_sound_text_has_no_finding(vault, language):
    assert findings(vault, language) == set()


@pytest.mark.parametrize("language", ["English", "Russian", "Chinese"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_found(vault, language, damage):
    rule, change = DAMAGE[damage]
    assert rule in findings(vault, language, change)


@pytest.mark.parametrize("language", SPACED)
@pytest.mark.parametrize(
    "change", [lambda text: text.replace(" ", ""), " ".join, lambda text: text[::-1]]
)
def test_words_that_are_joined_or_spelt_out_or_reversed(vault, language, change):
    assert "text-words" in findings(vault, language, change)


@pytest.mark.parametrize(
    ("language", "change"),
    [
        ("English", lambda text: text.translate(str.maketrans("aeo", "аео"))),
        ("Russian", lambda text: text.translate(str.maketrans("аео", "aeo"))),
        ("English", each_letter(lambda letter: chr(ord(letter) + 0xFEE0))),
    ],
    ids=["Cyrillic for Latin", "Latin for Cyrillic", "full width"],
)
def test_letters_that_only_look_right(vault, language, change):
    title = " ".join(LANGUAGES[language].split())

    def change_the_headings_too(blocks):
        for block in blocks:
            block["text"] = change(title) if block["role"] == "section_heading" else block["text"]

    assert "text-words" in findings(vault, language, change, change_the_headings_too)


def drop_pages(*pages):
    def edit(blocks):
        blocks[:] = [block for block in blocks if block["page"] not in pages]

    return edit


def test_empty_pages_are_a_finding_and_one_blank_page_is_not(vault):
    assert findings(vault, "Thai", edit=drop_pages(2, 3)) == {"text-pages"}
    assert findings(vault, "English", edit=drop_pages(3)) == set()
    assert "text-pages" in findings(vault, "English", lambda text: text[:-1], drop_pages(3))


def test_page_that_was_read_twice(vault):
    def edit(blocks):
        blocks[3:3] = [block | {"block_id": block["block_id"] + 10} for block in blocks[:3]]

    assert findings(vault, "Hindi", edit=edit) == {"text-doubled"}


@pytest.mark.parametrize(
    "change",
    [
        lambda text: f"{text[:40]} " + ", ".join(f"{ord(c)}.5 ± 0.{len(text)}%" for c in text[:30]),
        lambda text: f"{text[:90]} {'. ' * 200}",
        lambda text: f"{text[:120]} ${' '.join('x^{2}+' + c for c in text[:40])}$",
        str.lower,
    ],
    ids=["numbers", "dots", "formula", "no capitals"],
)
def test_unusual_text_is_no_finding(vault, change):
    assert findings(vault, "English", change) == set()


@pytest.mark.parametrize(
    ("title", "is_another"),
    [
        (lambda title: title.upper() + " - PubMed", False),
        (lambda title: "屋顶瓦片上苔藓的生长规律研究", False),
        (lambda title: "[Something that a catalogue has translated]", False),
        (lambda title: "Moss in the gutters of the northern cathedrals", True),
    ],
)
def test_title_is_held_to_the_text(vault, title, is_another):
    with PaperSet(vault).library() as items:
        items[0]["title"] = title(items[0]["title"])
    assert ("text-title" in {found.rule for found in check_vault(vault).errors}) == is_another
