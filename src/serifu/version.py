VERSION = "2.0.0"
DICTIONARY = "sudachidict-small 20261015"
"""The edition that pyproject.toml pins. Asking the installed package would add to every run's start-up."""
