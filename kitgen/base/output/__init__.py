"""Writing files so that nothing of the user's is lost, and no secret lands in a public folder."""
