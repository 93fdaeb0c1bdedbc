"""Where the data that ships with the package lies."""

TYPE_CHECKING = False  # Each Python child of a marked test loads this file, so it imports nothing.
if TYPE_CHECKING:
    from pathlib import Path


def bundled(*parts: str) -> "Path":
    """Return a path under the shipped `prompts`, `cassettes` or `vault_fixtures`. Only read it."""
    from pathlib import Path

    package = Path(__file__).resolve().parents[1]
    is_wheel = (package / "prompts").is_dir()
    return (package if is_wheel else package.parent).joinpath(*parts)
