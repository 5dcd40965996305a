"""`kitgen new kit` and `kitgen new design`. Neither ever overwrites a file."""
