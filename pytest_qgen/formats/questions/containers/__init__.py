"""Moved to formats/questions/tables.py."""
