"""The marks that a model leaves when it goes wrong."""
