"""A bot as files: manifest, archives, builds and the cache."""
