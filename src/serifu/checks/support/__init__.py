"""What several checks share. Nothing here is a check."""
