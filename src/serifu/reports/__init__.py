"""One file for each format. A report reads a Run or a Comparison and nothing else."""
