"""A reader for each program's chat. `streams` and `markup` are what they share."""
