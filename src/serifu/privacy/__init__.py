"""Finds, masks and replaces personal data and secrets."""
