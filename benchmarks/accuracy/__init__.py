"""Reproduces the rates that the docs quote, from folders of labelled rows."""
