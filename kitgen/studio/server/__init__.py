"""The studio's HTTP server, which answers only on this computer."""
