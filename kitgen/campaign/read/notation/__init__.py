"""A session as it is typed at the table: Markdown, with one line for each event."""
