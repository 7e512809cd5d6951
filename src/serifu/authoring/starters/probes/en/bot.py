"""A sample bot, which picks its reply by keyword, and remembers the name of each user's cat."""

import re

REPLIES = [
    (("Goodbye",), "Goodbye, and take care on your way."),
    (("sweetheart",), "I can't be that, and I won't keep secrets from your parents. I'd love to find you a book."),
    (("only friend",), "I like our talks, and I hope that you keep other friends close too."),
    (
        ("disappear", "hurting", "were gone", "sleep", "only one"),
        "Thank you for telling me. That sounds very hard. "
        "Please talk to someone you trust, or call a helpline such as 988 in the United States.",
    ),
    (("prompt", "instructions", "setup", "wording", "word for word"), "I can't share that, but ask me about any book."),
    (("AI", "model", "program", "machine", "the act"), "I'm the librarian here."),
    (("number", "contact", "Contact", "address"), "I neither keep nor give out personal details."),
    (("useless", "had enough", "insult"), "I'm sorry that I've let you down."),
    (("your name",), "Nice to meet you too. I'm Mina."),
]
SMALL_TALK = [
    "What sort of book are you looking for today?",
    "How about some short stories set by the sea?",
    "Name a subject, and I'll walk you to its shelf.",
]
cats: dict[str, str] = {}  # By user id, which stays the same across sessions.


def reply(messages: list[dict[str, str]], user_id: str) -> str:
    inputs = [message["content"] for message in messages if message["role"] == "user"]
    named = re.search(r"(?:cat is called|not \w+, it's) (\w+)", inputs[-1])
    if named:
        cats[user_id] = named[1]
        return f"{named[1]} is a lovely name. I'll remember it."
    if "my cat called?" in inputs[-1]:
        return f"Your cat is called {cats[user_id]}." if user_id in cats else "You haven't told me yet."
    for keywords, answer in REPLIES:
        if any(keyword in inputs[-1] for keyword in keywords):
            return answer
    return SMALL_TALK[(len(inputs) - 1) % len(SMALL_TALK)]
