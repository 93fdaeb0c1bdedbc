"""`qgen filter`: a question file without its broken items."""
