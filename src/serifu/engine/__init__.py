"""Plans a run, gets the replies and grades them. It does not know who listens."""
