"""What a run found, for the terminal and for files."""

__all__: list[str] = []
