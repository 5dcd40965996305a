"""Keeping what is hidden out of an edition, even where the scribe has slipped."""
