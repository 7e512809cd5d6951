"""Who says what in a reply, and in what manner."""
