"""Checks on one reply."""
