"""Data that others made, which lies beside a checkout and is not part of it."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path(os.environ.get("REAL_DATA_DIR") or ROOT.parent / "shared" / "data")


def real_data(*parts):
    path = FOLDER.joinpath(*parts)
    if not path.exists():
        pytest.skip(f"no real data at {path}; REAL_DATA_DIR names its folder")
    return path
