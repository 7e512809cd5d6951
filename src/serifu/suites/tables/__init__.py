"""Old names of modules in read/tables."""
