"""The arithmetic of a competition: ratings, pairings and brackets. No database and no clock."""
