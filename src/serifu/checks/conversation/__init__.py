"""Checks on tool calls, and on a reply among the earlier ones."""
