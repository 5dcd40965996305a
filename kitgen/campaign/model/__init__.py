"""The values that a campaign's stages pass on: events, editions and the story."""
