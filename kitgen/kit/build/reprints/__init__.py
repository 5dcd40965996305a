"""The record of what was printed, and printing only what has changed since."""
