"""From plain data to the model, with every defect at its place."""
