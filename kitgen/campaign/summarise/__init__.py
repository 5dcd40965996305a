"""Each session of a replay, as one edition may see it, is arranged for telling."""
