"""Faces become sheets of paper."""
