"""The choices that a build is made with, and where each comes from."""
