"""The ways of asking a model, behind the same small ports."""

from qgen_reference.questions.profiles.batch import BATCH
from qgen_reference.questions.profiles.ports import Profile
from qgen_reference.questions.profiles.stepwise import STEPWISE

PROFILES = (BATCH, STEPWISE)


def get_profile(name: str) -> Profile:
    """Return the profile of that name. Raise ValueError if there is none."""
    for profile in PROFILES:
        if profile.name == name:
            return profile
    raise ValueError(f"unknown profile {name!r}; choose {' or '.join(p.name for p in PROFILES)}")
