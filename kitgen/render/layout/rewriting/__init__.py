"""HTML and CSS, rewritten before layout where WeasyPrint would differ from a browser."""
