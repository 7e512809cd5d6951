"""Spreadsheets as suites: one row for each turn."""
