"""What both pipelines stand on. Nothing here knows a kit, a campaign or a page.

- `problems`, `problem_codes` and `results`: what a run reports.
- `reading`: files to values that know their file and line. `editing` changes such files.
- `output`: writing kitgen's own files.
- `geometry` and `words`: sizes and shapes, and the phrases that kitgen prints.
- `cache` and `processes`: work that is kept, and work that is shared.
- `plugins`: the `Game` protocol, and how a game is found.
"""
