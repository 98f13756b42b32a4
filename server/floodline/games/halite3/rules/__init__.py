"""The rules of Halite III. They know nothing of bots, messages or files."""
