"""`serifu view`: a local page for reading runs and answering questions."""
