"""What can be worked out from stored runs."""
