"""The data that flows through serifu: frozen structs, with no input or output."""
