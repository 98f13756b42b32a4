"""Write bots for Floodline in Python."""
