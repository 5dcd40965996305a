"""Setting WeasyPrint up, and reading what it has made."""
