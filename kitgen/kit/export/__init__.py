"""Faces as pictures and single pages, for print shops, print services and virtual tables."""
