"""Where the data that ships with the package lies."""

TYPE_CHECKING = False  # Each Python child of a marked test loads this file, so it imports nothing.
if TYPE_CHECKING:
    from pathlib import Path


def bundled(*parts: str) -> "Path":
    """Return a path under the shipped `prompts`, `cassettes` or `vault_fixtures`. Only read it."""
    from pathlib import Path

    package = Path(__file__).resolve().parents[1]
    in_wheel = package / "_bundled"
    return (in_wheel if in_wheel.is_dir() else package.parent).joinpath(*parts)
