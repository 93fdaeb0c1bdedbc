"""Cassettes of real model calls. vcrpy intercepts the requests; matching and files are ours."""

__all__: list[str] = []
