"""Proves the assembled kernels equal to the specification. README.md has the method."""
