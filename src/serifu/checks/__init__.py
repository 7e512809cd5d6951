"""The checks. Each key of `Expect`, and each rule of a `Character`, is one class in the file named after it."""
