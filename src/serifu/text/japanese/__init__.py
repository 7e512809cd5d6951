"""Japanese words: the dictionary, spellings, politeness and pronouns."""
