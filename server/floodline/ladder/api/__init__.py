"""The gRPC API: its server, and a client that needs none of the ladder's extra packages."""
