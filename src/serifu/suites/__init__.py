"""Reads files into validated suites."""
