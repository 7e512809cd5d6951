"""The documents that a suite names: finding them, reading their text, and checking the names that cases use."""
