"""The Python processes that kitgen starts for itself."""
