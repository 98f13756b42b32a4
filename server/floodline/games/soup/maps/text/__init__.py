"""The text format: a TOML file that holds a picture of each layer, north up. See docs/maps.md."""

FORMAT_VERSION = 1
