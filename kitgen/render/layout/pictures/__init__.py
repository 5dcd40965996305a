"""The pictures on a page: how each is loaded, and what of it reaches the PDF."""
