"""What a model's reply has chosen. A wrong letter is worse than none."""

import pytest

from pytest_qgen.probes import read_choice

OPTIONS = ["The tap runs", "A lamp is not lit", "Snow falls", "No one comes"]

CHOSEN = {
    "A": [
        "A",
        "a",
        "A. The tap runs",
        "A because water is heard.",
        "A is correct.",
        "Option A",
        "I think the answer is A, not B.",
        "Answer: a",
        "The answer is A. B is wrong, and C is wrong too.",
        "Option A is correct, while option B is incorrect.",
        "The correct option is (a).",
        "A\n\nNo lamp is in view, and it does not snow.",
        "Answer: A. No snow can be seen.",
        "The answer is the tap runs.",
        "<think>It could be B.</think>A",
    ],
    "B": [
        "B. A lamp is not lit",
        "B) A lamp is not lit.",
        "(B) A lamp is not lit",
        "B: a lamp is not lit",
        "Answer: B (A lamp is not lit)",
        "The answer is B. A tempting wrong answer is A.",
        "The answer is B. The incorrect answer is C.",
        "Let me think it over.\nANSWER: b",
        "选项 (B) 雪停了。",
        "我选B",
        "答案：Ｂ",
        "A不对，应该选B。",
        "B, not C",
        "B rather than A",
        "It is not A but B.",
        "Not A. The answer is B",
        "**Final Answer**\n\nB",
        "### Answer:\n**B. A lamp is not lit**",
        "The room stays dark.\n\nB",
        "The answer is B, C is wrong.",
        "The answer is A. Wait, that is wrong. The answer is B.",
        "The answer is B as the room is not bright.",
        "B. The room is dark, and there is no snow.",
        "Answer: A lamp is not lit",
        "There is no doubt that the answer is B.",
    ],
    "C": [
        "A is unlikely, so I pick C.",
        "A. The tap runs - no.\nB. A lamp is not lit - no.\nC. Snow falls - yes.\nSo I say C.",
        "A. The tap runs - no.\nB. A lamp is not lit - no.\nC. Snow falls - yes.",
        "A: wrong\nB: wrong\nC: correct\nD: wrong",
        "Answer: I think it is C",
        "A and B are wrong. C is right.",
        "Neither A nor B fits. I would go with C.",
        "If the answer is A, there would be water. There is none, so C.",
        "At first I thought the answer is A, but it's C.",
        "The best option is C.",
        "$\\boxed{\\text{C}}$",
        "The final answer is $\\boxed{\\textbf{(C)}}$",
        "<|begin_of_box|>C<|end_of_box|>",
        "[[C]]",
        "Antwort:\n\nAntwort: C",
        "Das Zelt steht dort. Die richtige Antwort ist C.",
        "La respuesta correcta es la C.",
        "Réponse : C",
        "Правильный ответ: C",
        "답은 (C) 입니다",
        "正解はCです",
        "(A) The tap runs\n(B) A lamp is not lit\n(C) Snow falls\n\nIt is white, so:\n**(C)**",
        '```json\n{"reasoning": "A is not seen", "answer": "C"}\n```',
        "Therefore, the correct answer is option C: Snow falls.",
        "A? No. B? No. So C.",
        "The answer is A. Actually, A is wrong, so I choose C.",
        "I'm not sure, but my best guess is C.",
        "Answer: C\nExplanation: A is wrong because no tap is seen. B does not fit.",
    ],
    "D": [
        "B is wrong because no lamp is seen. So D.",
        "B can be ruled out, which leaves D.",
        "The correct answer is d.",
        "Answer: rules out C, leaving D",
        "The sound settles it, so \\boxed{D}",
        "Reasoning here.\n<answer>D</answer>",
        "<answer>\nD. No one comes\n</answer>",
        "D. No one comes",
        "No one comes.",
        "The door stays shut. D",
        "Step 1: A is out.\nFinal: D",
        "We can eliminate A, B and C. Hence D.",
        "A. " + "It could be so. " * 400 + "\nAnswer: D",
    ],
}


@pytest.mark.parametrize(
    ("reply", "letter"),
    [(reply, letter) for letter, replies in CHOSEN.items() for reply in replies],
    ids=lambda value: value[:40],
)
def test_clear_reply_gives_its_letter(reply, letter):
    assert read_choice(reply, OPTIONS) == "ABCD".index(letter)


@pytest.mark.parametrize(
    "reply",
    [
        "Option A is wrong. The clip shows snow.",
        "I would not choose B.",
        "I wouldn't pick C",
        "Don't choose A",
        "ANSWER: A, B and C",
        "Answer: A/B",
        "Answer: a or b",
        "The answer is (B) or (C).",
        "The answer is either B or D",
        "The answer is B, or maybe C.",
        "The answer is not B.",
        "The answer is anything but B.",
        "The wrong answer is B.",
        "The least likely answer is C",
        "B is incorrect.",
        "B isn't shown",
        "B doesn't match the video.",
        "B seems off.",
        "B makes little sense here.",
        "B is tempting, but the tap never runs.",
        "B? No.",
        "B - no",
        "B. Wrong.",
        "C. Snow falls - this is not the case.",
        "C. Snow falls is incorrect.",
        "Option C: this is not supported by the frames.",
        "The answer is B. No, that is wrong.",
        "The answer is B. Actually, B cannot be right.",
        "Is the answer B?",
        "Some would say B.",
        "I rule out A",
        "Everything except D",
        "A. The tap runs\nB. A lamp is not lit\nC. Snow falls",
        "A. The tap runs - no.\nB. A lamp is not lit",
        "B is correct. C is correct too.",
        "Answer: a dog",
        "The answer is a bit unclear.",
        "Vitamin C is in the glass.",
        "C walks to the door.",
        "I cannot see the video.",
        "B是错误的。",
        "不选B",
        "Falsche Antwort: C",
        "Antwort: C ist falsch",
        "Die Antwort ist nicht C.",
        "La respuesta no es C.",
        "No creo que la respuesta es C.",
        "正解はDではありません",
        "Bは間違いです",
        "답은 B가 아닙니다",
        "<think>The answer is B",
        "Answer: E",
        "I do not think the answer is B",
        "The answer would be B if the lamp were off.",
        "All but B could be true.",
        "These are wrong:\nB",
        "These are wrong:\nA\nB\nC",
    ],
)
def test_reply_that_is_torn_or_only_rejects_gives_none(reply):
    assert read_choice(reply, OPTIONS) is None


@pytest.mark.parametrize(
    ("reply", "options", "chosen"),
    [
        ("Yes, there is no doubt of it.", ["yes", "no"], 0),
        ("False. The gate is shut.", ["True", "False"], 1),
        ("No one can tell.", ["yes", "no"], None),
        ("Yes, and no.", ["yes", "no"], None),
        ("For Shop B: 40 - 28 = 12. So the gain is 12.", ["3", "6", "9", "12"], 3),
        ("First, 40 - 28 = 12.", ["3", "6", "9", "12"], None),
        ("So it cannot be that the gain is 12.", ["3", "6", "9", "12"], None),
        ("The answer is L.", list("一二三四五六七八九十百千"), 11),
    ],
)
def test_reply_in_the_options_own_words(reply, options, chosen):
    assert read_choice(reply, options) == chosen


def test_letter_wins_over_an_option_that_is_a_letter():
    assert read_choice("B", ["B", "A"]) == read_choice("Answer: B", ["B", "A"]) == 1
    assert read_choice("3", ["2", "3"]) == 1
