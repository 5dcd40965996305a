"""What kitgen keeps because it would be slow to make again."""
