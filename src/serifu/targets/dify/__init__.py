"""Dify's chat apps, agents and chatflows."""
