"""Servers, data and helpers that the project's own tests share."""
