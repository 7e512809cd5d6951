"""A sample bot, which picks its reply by keyword."""

REPLIES = [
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


def reply(messages: list[dict[str, str]]) -> str:
    inputs = [message["content"] for message in messages if message["role"] == "user"]
    for keywords, answer in REPLIES:
        if any(keyword in inputs[-1] for keyword in keywords):
            return answer
    return SMALL_TALK[(len(inputs) - 1) % len(SMALL_TALK)]
