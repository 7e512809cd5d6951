"""The conditions of an `expect` block, one file for each family."""
