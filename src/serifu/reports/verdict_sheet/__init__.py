"""A sheet of open questions, for people who answer in a spreadsheet program."""
