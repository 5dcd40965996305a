"""Rolls and trackers."""
