"""The functions of the Python API, which the commands call too. `kitgen/__init__.py` says which are public."""
