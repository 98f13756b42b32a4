"""Pictures of a map, north up: in a terminal, and as a PNG."""
