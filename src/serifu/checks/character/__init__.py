"""A character's rules, which apply to every reply."""
