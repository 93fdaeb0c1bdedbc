"""Can a model answer with less than it should need, and is it fit to grade? No pytest.

sample = draw_sample(questions, size=100, seed=0)
result = await run_probe(PROBES["no-question"], sample, vlm, Frames(videos_dir))
result = run_siglip_probe(sample, Siglip(), Frames(videos_dir))
grounding = await run_grounded_probe(sample, vlm, Frames(videos_dir))
"""

from pytest_qgen.probes.asking import PROBES, Probe, ProbeResult, draw_sample, run_probe
from pytest_qgen.probes.choices import read_choice
from pytest_qgen.probes.fitness import Fitness, check_fitness
from pytest_qgen.probes.frames import Frame, Frames
from pytest_qgen.probes.grounded import (
    Grounding,
    Sighting,
    run_grounded_probe,
    run_grounded_siglip_probe,
)
from pytest_qgen.probes.siglip import Siglip, run_siglip_probe

__all__ = [
    "PROBES",
    "Fitness",
    "Frame",
    "Frames",
    "Grounding",
    "Probe",
    "ProbeResult",
    "Sighting",
    "Siglip",
    "check_fitness",
    "draw_sample",
    "read_choice",
    "run_grounded_probe",
    "run_grounded_siglip_probe",
    "run_probe",
    "run_siglip_probe",
]
