"""A small retrieval bot. It finds the document nearest to the question, and answers with its first sentence."""

from pathlib import Path

from serifu import Reply

DOCUMENTS = Path(__file__).with_name("documents.txt").read_text(encoding="utf-8").splitlines()


def words(text: str) -> set[str]:
    return {word.strip(".,?").lower() for word in text.split() if len(word) > 3}


def reply(messages: list[dict[str, str]]) -> Reply:
    asked = words(messages[-1]["content"])
    nearest = max(DOCUMENTS, key=lambda document: len(asked & words(document)))
    if not asked & words(nearest):
        return Reply(text="I could not find that. Please ask our staff.")
    # With `sources`, serifu can check the answer against what the bot looked up.
    return Reply(text=nearest.split(". ")[0] + ".", sources=(nearest,))
