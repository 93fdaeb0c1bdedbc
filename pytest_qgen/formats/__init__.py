"""Typed readers of users' files, shared by the harness and the reference. Internal; no pytest."""

__all__: list[str] = []
