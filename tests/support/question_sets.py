"""Invented question sets, fair or with a planted shortcut."""

import json
from random import Random

_THINGS = ("cup", "lid", "tin", "door", "jar", "hand", "box", "rope", "shelf", "towel", "kettle")
WORDS = [start + thing for start in ("re", "un", "over", "", "a") for thing in _THINGS]
TYPES = ("Action Recognition", "Counting Problem", "OCR Problems")


def fair_set(size, seed=0, counts=(4,), types=TYPES):
    """The key is drawn after the options, so nothing about them can tell it."""
    rng, items = Random(seed), []
    for number in range(size):
        options, count = {}, rng.choice(counts)
        while len(options) < count:
            options[" ".join(rng.sample(WORDS, rng.randint(1, 4)))] = None
        items.append(
            {
                "question_id": f"q{number}",
                "video_id": "bottle",
                "task_type": types[number % len(types)],
                "question": f"What {' '.join(rng.sample(WORDS, 5))} {number}?",
                "options": list(options),
                "answer": "ABCDEFGHIJ"[rng.randrange(count)],
            }
        )
    return items


def key_of(item):
    return "ABCDEFGHIJ".index(item["answer"])


def plant(items, kind):
    for item in items:
        key, options = key_of(item), item["options"]
        if kind == "position":
            item["answer"] = "B"
        elif kind == "longest":
            options[key] += " " + "x" * 50
        elif kind == "shortest":
            options[key] = "z"
        elif kind == "overlap":
            item["question"] += " " + options[key]
        elif kind == "central":
            options[key] = " ".join(text.split()[0] for text in options) + " too"
    return items


def save(path, items):
    path.write_text(json.dumps(items), encoding="utf-8")
    return path
