"""One module to a shape of data. Each names its `FILES`, and has a `measure(rows)` that is called for each of them."""
