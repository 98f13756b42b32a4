"""Whether a change helped: paired games, and their statistics."""
