"""Cassettes of real model calls: how they are matched, kept free of secrets, and stored."""

__all__: list[str] = []
