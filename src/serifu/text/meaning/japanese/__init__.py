"""What a Japanese sentence says of a point."""
