"""What a reply affirms, denies or leaves open."""
