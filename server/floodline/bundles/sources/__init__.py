"""Where files come from: a folder, a zip or a git revision, each seen as the same lazy tree."""
