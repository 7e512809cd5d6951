"""Telling a phrase that is said from one that is only mentioned."""
