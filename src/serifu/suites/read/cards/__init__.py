"""Character Cards: their fields, their macros, and the pictures that hold them."""
