"""These checks need PaperForge 9dd7a414 on the PATH. `make paperforge` runs them."""

import shutil

import pytest


@pytest.fixture(scope="session", autouse=True)
def installed():
    if not shutil.which("paperforge"):
        pytest.exit("there is no `paperforge` on the PATH; see docs/paperforge.md", 1)
