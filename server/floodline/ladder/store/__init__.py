"""Where a ladder is kept: a database, and a folder of bots, maps and replays."""
