"""Drafts a character from its own lines, with no model."""
