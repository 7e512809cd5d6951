"""Makes a copy of a suite or a record that is fit to publish, and finds where it would grade otherwise."""
