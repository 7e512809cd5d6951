"""What an English sentence says of a point."""
