"""Soup as protobuf messages: observations, commands and replay frames."""
