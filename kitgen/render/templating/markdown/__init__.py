"""A Markdown file as the HTML of a rulebook or a sheet."""
