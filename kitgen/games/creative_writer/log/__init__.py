"""Replaying a logged game of Creative Writer."""
