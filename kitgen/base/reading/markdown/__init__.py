"""The one Markdown of logs, rulebooks and sheets."""
