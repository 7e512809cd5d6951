"""Writes suites and their schemas."""
