"""From bytes to plain data, with a way to find where each value was written."""
