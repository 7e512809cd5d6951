"""Converts other tools' files to suites. Whatever has no counterpart is listed, never dropped in silence."""
