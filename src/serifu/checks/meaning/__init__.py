"""Checks that may leave a question to the judge or a person."""
