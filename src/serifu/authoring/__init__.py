"""Making suites: from other tools' files, from starters, and as copies without personal data."""
