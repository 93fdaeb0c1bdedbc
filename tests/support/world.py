"""A known world: videos drawn from a script, and a simulated model that reads their pixels.

It judges the pipeline's logic apart from a real model's mistakes. None of it is ever recorded.
"""

import functools
import io
import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

import av
from PIL import Image

from pytest_qgen.models import LLMResponse
from qgen_reference.questions import PipelineConfig, run_pipeline
from qgen_reference.questions.metering import Meter
from qgen_reference.questions.options import bare, key_text
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.trees import TreeSettings, plan_builds

ANIMALS = "cat dog fox hen cow owl pig eel yak bee ram elk".split()  # noqa: SIM905
ACTIONS = (  # noqa: SIM905
    "digging sleeping barking flying eating swimming jumping yawning climbing stretching running "
    "balancing hiding whispering waving somersaulting"
).split()
PLACES = "meadow harbour kitchen desert forest station beach cellar garden market".split()  # noqa: SIM905
WORDS = [*ANIMALS, *ACTIONS, *PLACES]
# Each word is one colour. The background tells the place, and each column an animal and its doings.
LEVELS = (50, 115, 180, 245)
COLOURS = {
    word: tuple(LEVELS[(23 * number + 7) % 64 // 4**digit % 4] for digit in range(3))
    for number, word in enumerate(WORDS)
}
WIDTH, HEIGHT, CELL, RATE, SCENE_SECONDS = 96, 64, 16, 5, 4
RANKS = ("first", "second", "third", "last")
MOMENT_TYPES = (
    "Object Recognition",
    "Spatial Perception",
    "Temporal Perception",
    "Temporal Reasoning",
)


@dataclass(frozen=True)
class Picture:
    """A place, and for each animal in it what it does. The first animal is the main one."""

    place: str = ""
    cast: tuple[tuple[str, ...], ...] = ()
    brightness: float = 1.0

    def shows(self, text):
        """Is all that the text names here? An action must be that animal's."""
        named = [word for word in re.findall("[a-z]+", text.lower()) if word in WORDS]
        deeds = {word for word in named if word not in PLACES}
        here = all(word == self.place for word in named if word in PLACES)
        return bool(named) and here and (not deeds or any(deeds <= set(a) for a in self.cast))

    def draw(self):
        image = Image.new("RGB", (WIDTH, HEIGHT), COLOURS.get(self.place, (0, 0, 0)))
        for column, words in enumerate(self.cast):
            for row, word in enumerate(words):
                left, top = CELL * (1 + 3 * column), CELL * (1 + row)
                image.paste(COLOURS[word], (left, top, left + CELL, top + CELL))
        return image.point(lambda level: round(level * self.brightness))


@functools.cache
def read_picture(jpeg):
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")

    def word_at(x, y, kind):
        pixel = image.getpixel((x * image.width // WIDTH, y * image.height // HEIGHT))
        near = (
            w for w in kind if all(abs(a - b) < 25 for a, b in zip(COLOURS[w], pixel, strict=True))
        )
        return next(near, "")

    columns = (
        [word_at(x, 24 + CELL * row, ACTIONS if row else ANIMALS) for row in range(3)]
        for x in (24, 72)
    )
    cast = tuple(tuple(filter(None, words)) for words in columns if words[0])
    return Picture(word_at(4, 4, PLACES), cast)


def invent_script(seed, scenes=9):
    """One picture a frame. Animals return, some do two things, and some are only glimpsed."""
    rng, frames = Random(seed), []
    animals, places = (rng.sample(2 * words, 2 * len(words)) for words in (ANIMALS, PLACES))
    for number in range(scenes):
        animal, place = animals[number % len(animals)], places[number % len(places)]
        cast = [(animal, *rng.sample(ACTIONS, rng.choice((1, 2))))]
        other = rng.choice([each for each in animals[:scenes] if each != animal])
        if (twist := rng.random()) < 0.2:
            cast.append((other, rng.choice(ACTIONS)))
        scene = [Picture(place, tuple(cast))] * (RATE * SCENE_SECONDS)
        if twist > 0.7:  # For one frame, between those that the tree takes.
            scene[9] = Picture(place, (*cast, (other,)))
        elif twist > 0.55:
            scene[-2:] = replace(scene[0], brightness=0.4), Picture()
        frames += scene
    return frames


def film(path, script, rate=RATE):
    path.parent.mkdir(parents=True, exist_ok=True)
    drawn = functools.cache(lambda picture: picture.draw())
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", rate=rate, options={"qp": "1"})
        stream.width, stream.height = WIDTH, HEIGHT
        for picture in script:
            container.mux(stream.encode(av.VideoFrame.from_image(drawn(picture))))
        container.mux(stream.encode())
    return path


@dataclass
class SimulatedModel:
    """Answers either profile from the pixels that it is sent. `errs` is its share of wrong replies.

    Like a real model, it offers candidates without checking them, and finds some false ones nearly
    as credible as true ones. So the gates have work to do even if it never errs.
    """

    errs: float = 0.0
    model: str = "simulated"

    async def chat(self, messages, **options):
        return await self.chat_with_images(messages, [])

    async def chat_with_images(self, messages, images, **options):
        look = self._look(prompt := messages[0]["content"], images)
        wanted = re.findall(r'\{"(\w+)"', prompt)[-1]
        listed = re.findall(r"^\d+\. (.*)", prompt, re.MULTILINE)
        if wanted == "question":
            animal, action = look.doing()
            actions = [action, *look.rng.sample([a for a in ACTIONS if a != action], 3)]
            options = [f"The {animal} is {each}" for each in actions]
            question = f"What is the {animal} doing in the {look.pictures[0].place}?"
            reply = {"question": question, "options": options, "answer": "A"}
        elif wanted == "distractors":
            animal = re.search(r"What is the (\w+)", prompt)[1]
            reply = {wanted: [f"The {animal} is {action}" for action in ACTIONS]}
        elif wanted == "scores":
            rate = look.credibility if "credibility" in prompt else look.sureness
            reply = {wanted: list(map(rate, listed))}
        elif wanted == "reason":
            reply = {wanted: "Seen.", "verdict": "pass" if _passes(prompt, look) else "fail"}
        elif wanted == "statement":
            reply = {wanted: look.statement(prompt.partition("such as")[0])}
        elif wanted == "choice":
            reply = {wanted: "unsure"}
        else:
            reply = {wanted: look.description()}
        return LLMResponse(json.dumps(reply))

    async def sample(self, prompt, images, sampling):
        look = self._look(f"{prompt}{sampling}", images)
        if sampling.prefill == "Answer:":
            return LLMResponse("A")
        if "could be doing" in prompt:
            return LLMResponse(look.rng.choice(ACTIONS))
        if asked := re.fullmatch(rf"The ({'|'.join(ANIMALS)}) is", sampling.prefill):
            return LLMResponse(look.doing(asked[1])[1])
        if sampling.prefill.endswith(" a"):
            return LLMResponse(", a ".join(look.things()))
        if sampling.prefill:
            kind = "main action" if sampling.prefill == "A" else sampling.prefill
            return LLMResponse(
                look.statement(kind).removeprefix("A " if kind == "main action" else "")
            )
        return LLMResponse(look.description())

    async def yes_probability(self, prompt, images):
        look = self._look(prompt, images)
        return look.credibility(prompt) if "Is that true" in prompt else look.sureness(prompt)

    def _look(self, request, images):
        files = [Path(image).read_bytes() for image in images]
        rng = Random(b"".join([request.encode(), *files]))
        return _Look(list(map(read_picture, files)), rng, self.errs)


@dataclass
class _Look:
    """One request's pictures. The same request always gets the same reply, mistakes included."""

    pictures: list[Picture]
    rng: Random
    errs: float

    def slips(self):
        return self.rng.random() < self.errs

    def sees(self, text):
        return any(picture.shows(text) for picture in self.pictures) != self.slips()

    def sureness(self, text):
        return 0.95 if self.sees(text) else 0.05

    def credibility(self, text):
        return round(self.rng.uniform(*((0.75, 1) if self.sees(text) else (0.4, 0.95))), 3)

    def doing(self, animal=None):
        cast = [words for picture in self.pictures for words in picture.cast if words[1:]]
        animal, *actions = next((w for w in cast if animal in (None, w[0])), (animal, "resting"))
        return animal, self.rng.choice(ACTIONS if self.slips() else actions)

    def statement(self, kind):
        picture = self.pictures[0]
        if not picture.cast or not re.search("main action|object|place", kind):
            return ""
        if "main action" in kind:
            return "A {} is {}".format(*self.doing())
        word, words = (picture.place, PLACES) if "place" in kind else (picture.cast[0][0], ANIMALS)
        return f"A {self.rng.choice(words) if self.slips() else word}"

    def things(self):
        picture = self.pictures[0]
        return [self.rng.choice(ANIMALS) if self.slips() else each[0] for each in picture.cast]

    def description(self):
        cast = dict.fromkeys(words for picture in self.pictures for words in picture.cast)
        told = (f"the {animal} is {action}" for animal, *actions in cast for action in actions)
        return "; ".join(fact for fact in told if not self.slips()) or "nothing happens"


def _passes(prompt, look):
    options = dict(re.findall(r"^([A-D])\. (.*)", prompt, re.MULTILINE))
    if prompt.startswith("Check the key"):
        return look.sees(options[re.search("Marked answer: (.)", prompt)[1]])
    notes = prompt.partition("Question:")[0]
    return (sum(text.lower() in notes for text in options.values()) < 2) != look.slips()


def seconds_in(text):
    return [60 * int(m) + float(s) for m, s in re.findall(r"(\d+):(\d+(?:\.\d)?)", text)]


def answer_from(text, images):
    """Answer a `moments` question as a perfect viewer would, from nothing but a kit's request."""
    times = seconds_in(re.search(r"taken at (.*?)\. ", text)[1])
    stem = re.search(r"(At|From|What|Which) .*\?", text)[0]
    if stem.startswith("At"):
        seen = [t for t, i in zip(times, images, strict=True) if read_picture(i).shows(stem)]
        options = re.findall(r"^([A-D])\. (.*)", text, re.MULTILINE)
        (letter,) = (letter for letter, time in options if seconds_in(time)[0] in seen)
        return letter
    start, end = seconds_in(stem)[0], seconds_in(stem)[-1]
    seen = [read_picture(i) for t, i in zip(times, images, strict=True) if start <= t <= end]
    firsts = {
        letter: [picture.shows(option) for picture in seen].index(True)
        for letter, option in re.findall(r"^([A-D])\. (.*)", text, re.MULTILINE)
        if any(picture.shows(option) for picture in seen)
    }
    rank = re.search(r"comes (\w+)\?", stem)
    return sorted(firsts, key=firsts.get)[RANKS.index(rank[1]) if rank else 0]


@dataclass
class World:
    """Some scripts, filmed into `folder`, and the judge of the questions about them."""

    folder: Path
    scripts: dict[str, list[Picture]] = field(default_factory=dict)
    rate: int = RATE

    async def make_trees(self, model, name="videos"):
        for video_id, script in self.scripts.items():
            if not (path := self.folder / "clips" / f"{video_id}.mp4").exists():
                film(path, script, self.rate)
        settings = TreeSettings(300, SCENE_SECONDS, SCENE_SECONDS / 2, with_cards=bool(model))
        builds, problems = plan_builds(
            self.folder / "clips", self.folder / name, settings, None, print
        )
        assert not problems
        for build in builds:
            meter = Meter(4, None, "")
            await build.make(model, get_profile("batch"), meter, lambda *_: None, lambda: None)

    async def generate(self, model, out, profile, policy, per_type, videos="videos"):
        others = MOMENT_TYPES if policy == "moments" else ()
        config = PipelineConfig(profile=profile, selector_policy=policy, per_type=per_type).replace(
            videos_dir=self.folder / videos,
            output_dir=out,
            task_types=["Action Recognition", *others],
            moment_task_types=others,
            candidate_pool_size=10,
            heavy_sample_rate=0,
        )
        return await run_pipeline(config, model)

    def true_options(self, question):
        """Go by the stem where it names times, as a viewer must, and else by the record's span."""
        script, options = self.scripts[question.video_id], list(map(bare, question.options))
        if question.question.startswith("At which"):
            at = {text: script[int(seconds_in(text)[0] * self.rate + 1e-6)] for text in options}
            return [text for text in options if at[text].shows(question.question)]
        times = seconds_in(question.question)
        start, end = (times[0], times[-1]) if times else question.time_span
        first = int(start * self.rate + 1e-6)
        frames = script[first : max(first + 1, round(end * self.rate) if end > start else 0)]
        if not (rank := re.search(r"comes (\w+)\?", question.question)):
            return [text for text in options if any(frame.shows(text) for frame in set(frames))]
        firsts = {
            text: next((n for n, frame in enumerate(frames) if frame.shows(text)), None)
            for text in options
        }
        if None in firsts.values():
            return []
        wanted = sorted(firsts.values())[RANKS.index(rank[1])]
        return [text for text in options if firsts[text] == wanted]

    def has_right_key(self, question):
        return key_text(question.options, question.answer) in self.true_options(question)

    def is_sound(self, question):
        """The key is right, and no other option is."""
        return self.true_options(question) == [key_text(question.options, question.answer)]

    def occurs(self, question, option):
        script = self.scripts[question.video_id]
        if times := seconds_in(option):
            return times[0] * self.rate < len(script)
        return any(picture.shows(option) for picture in set(script))
