"""What sets the twelve task types apart."""

from dataclasses import dataclass

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.runs import TASK_TYPES
from qgen_reference.questions import material
from qgen_reference.questions.material import Sampler


@dataclass(frozen=True)
class SubPattern:
    name: str
    dimension: str
    instruction: str
    distractor_rules: str


def _pattern(name: str, dimension: str, instruction: str, distractor: str) -> SubPattern:
    rules = (
        f"A wrong option uses only what really occurs in the video, and differs from the correct "
        f"one in {dimension} alone: {distractor}. Never use an absent event."
    )
    return SubPattern(name, dimension, instruction, rules)


# Six kinds of Action Recognition question, each with a rule for its distractors.
AR_SUB_PATTERNS = (
    _pattern(
        "temporal_reasoning_failure",
        "order",
        "Ask about the order of actions, or about one particular occurrence of a repeated action.",
        "the real events misordered, or the wrong occurrence of a repeated one",
    ),
    _pattern(
        "premature_evidence_anchoring",
        "moment",
        "Ask what is done in the end, where something earlier looks like the answer.",
        "a real early action that matches locally, where the question asks for the final one",
    ),
    _pattern(
        "semantic_rigidity",
        "wording",
        "Ask about an action in other words than the subtitles use, with a qualifier that matters.",
        "the subtitles' literal words, false under the question's qualifiers",
    ),
    _pattern(
        "fine_grained_visual_action",
        "manner",
        "Ask exactly how an action is done: with what, in which direction, how fast.",
        "the same kind of action, done in another way that is also seen",
    ),
    _pattern(
        "cross_segment_entity_tracking",
        "subject",
        "Ask what one person or thing does across several parts of the video.",
        "what another real entity did, or a true account of only some segments",
    ),
    _pattern(
        "evidence_gap_confabulation",
        "causal completeness",
        "Ask what happens where the video leaves a gap. The answer claims only what is seen.",
        "real premises joined by a cause that is never shown",
    ),
)


@dataclass(frozen=True)
class Strategy:
    task_type: str
    family: str
    sampler: Sampler
    skill_target: str | None = None
    uses_grounded_selector: bool = False
    sub_patterns: tuple[SubPattern, ...] = ()
    asks_about_order: bool = False

    @property
    def slug(self) -> str:
        """Names the type's prompts."""
        return self.task_type.lower().replace(" ", "_")


_STRATEGIES = (
    Strategy(
        "Action Recognition",
        "ACTION_RECOGNITION",
        material.run_of_action,
        skill_target="M1_AR",
        uses_grounded_selector=True,
        sub_patterns=AR_SUB_PATTERNS,
    ),
    Strategy("Action Reasoning", "REASONING", material.cause_and_effect),
    Strategy("Attribute Perception", "PERCEPTION", material.frame_showing("visual_attributes")),
    Strategy("Counting Problem", "COUNTING", material.whole_segment),
    Strategy("Information Synopsis", "REASONING", material.whole_video),
    Strategy("Object Recognition", "PERCEPTION", material.frame_showing("visible_entities")),
    Strategy("Object Reasoning", "REASONING", material.thing_in_use),
    Strategy("OCR Problems", "PERCEPTION", material.frame_with_text),
    Strategy("Spatial Perception", "PERCEPTION", material.frame_showing("spatial_layout")),
    Strategy("Spatial Reasoning", "REASONING", material.before_and_after),
    Strategy("Temporal Perception", "TEMPORAL", material.stretch_of_time, asks_about_order=True),
    Strategy(
        "Temporal Reasoning", "TEMPORAL", material.one_from_each_segment, asks_about_order=True
    ),
)


def get_strategy(task_type: str) -> Strategy:
    """Take the type's name in any case, with spaces, underscores or hyphens."""
    slug = "_".join(task_type.lower().replace("-", " ").split())
    for strategy in _STRATEGIES:
        if strategy.slug == slug:
            return strategy
    raise InputError(f"unknown task type {task_type!r}; the types are {', '.join(TASK_TYPES)}")


@dataclass(frozen=True)
class Facet:
    """One kind of fact that the `moments` policy asks of a frame.

    Attributes:
        name: Names its prompts.
        task_type: The type of the questions that it gives.
        stem: The question, with a place for the time.
        most_statements: How many of a frame's facts are tried.
    """

    name: str
    task_type: str
    stem: str
    most_statements: int = 1


ACTION = Facet("action", "Action Recognition", "What is happening at {time}?")
OBJECT = Facet("object", "Object Recognition", "Which of these is in view at {time}?", 3)
CLOTHES = Facet("clothes", "Attribute Perception", "What is someone wearing at {time}?")
PLACE = Facet("place", "Spatial Perception", "What is the setting at {time}?")
TEXT = Facet("text", "OCR Problems", "Which text is on the screen at {time}?")
FACETS = (ACTION, OBJECT, CLOTHES, PLACE, TEXT)

ORDER_TYPE = "Temporal Reasoning"
ORDER_STEM = "From {start} to {end}, going by when each first appears, which comes {rank}?"
RANKS = ("first", "second", "third", "last")
TIME_TYPE = "Temporal Perception"
TIME_STEM = "At which of these times can {thing} be seen?"
MOMENT_TYPES = (*(facet.task_type for facet in FACETS), TIME_TYPE, ORDER_TYPE)


def facets_of(task_type: str) -> list[Facet]:
    """Return the facets whose moments give questions of that type."""
    if task_type == TIME_TYPE:
        return [OBJECT]
    if task_type == ORDER_TYPE:
        return [OBJECT, PLACE]  # An action may begin and end unseen between two images of a shot.
    return [facet for facet in FACETS if facet.task_type == task_type]
