"""Builds and serves the static site. Needs only the standard library, Node and npm."""
