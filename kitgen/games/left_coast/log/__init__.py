"""Left Coast's verbs, and the state that they change. A breach of the rules is a warning, and is played as written."""
