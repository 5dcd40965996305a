"""The game without rules: people, places, rolls and trackers, from notes of any system."""
