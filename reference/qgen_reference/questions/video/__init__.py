"""From a video file to its tree. Needs the `video` extra."""
