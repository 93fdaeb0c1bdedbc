"""The most that a reader takes. Each lies well above what real data brings."""

MIB = 2**20

FILE_BYTES = 1024 * MIB
# YAML and subtitles are parsed far more slowly than JSON.
CASSETTE_BYTES = 256 * MIB
SUBTITLE_BYTES = 32 * MIB
CONFIG_BYTES = 1 * MIB
IMAGE_BYTES = 64 * MIB

# Lists and objects within one another. Code that walks a value recursively relies on this.
NESTING = 100
# The values that a YAML file's aliases stand for.
ALIASED_VALUES = 100_000
# One cell of a table. Some sets keep an image in one.
CELL_CHARACTERS = 16 * MIB
# An id that becomes a file's name, in UTF-8. File systems take 255, and an ending is added.
NAME_BYTES = 240
