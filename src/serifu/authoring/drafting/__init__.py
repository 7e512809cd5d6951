"""`serifu draft`: one file for each kind of draft. `session.py` asks the model and keeps what it answers."""
