"""A summarised campaign becomes PDFs, a book, a site and Markdown, whatever its game."""
