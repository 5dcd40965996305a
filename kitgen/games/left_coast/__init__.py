"""Left Coast, a story game by Steve Hickey."""
