"""Turn one file that holds many sessions, a chat log or a long document, into sessions.

1. `recognising` says by its content what a file is.
2. `programs` has a reader for each chat program. Each gives the plain `messages`, and nothing more.
3. `speakers` says who is who, `sittings` splits the messages into sessions, and `table_talk` finds what is no story.
4. `fights` condenses the rolls, and `telling` makes events of what is left. `chats` runs steps 3 and 4.

`long_documents` splits Markdown at its session headings, and `word` first makes Markdown of a Word document.
"""
