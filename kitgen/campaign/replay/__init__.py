"""Events are played onto a game's table, which keeps the state and tells the story."""
