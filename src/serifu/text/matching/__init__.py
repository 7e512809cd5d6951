"""Finding a phrase in a text."""
