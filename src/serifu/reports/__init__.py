"""One file for each format. A report is given a Run or a Comparison that is masked already, and nothing else."""
