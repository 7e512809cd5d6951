"""Chatting with a suite's bots, and changing its cases."""
