"""What any campaign has: people and their other names, the links between them, and their secrets."""
