"""What the scores of pairs say. Nothing here knows of games, bots or processes.

The unit is the pair, never the game: the games of a pair share a map and a seed, so they are not
independent. A pair's score is between 0 and 1, and nothing else is assumed about it.
"""
