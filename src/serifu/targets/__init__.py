"""Talks to bots, one file for each service."""
