"""Chooses the entries of a lorebook for each turn, as the Character Card specifications describe it."""
