"""What is stored: run records and reviews, and what can be worked out from them."""
