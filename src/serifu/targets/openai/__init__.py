"""OpenAI's two APIs, and the servers that copy them."""
