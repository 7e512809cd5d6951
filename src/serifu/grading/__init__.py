"""Grades a transcript, with no input or output, and then brings in the answers of the judge and of people."""
