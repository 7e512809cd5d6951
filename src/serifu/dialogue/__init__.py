"""Holds a conversation with a bot: who says what next, pacing and retries."""
