"""The process that `floodline serve` runs."""
