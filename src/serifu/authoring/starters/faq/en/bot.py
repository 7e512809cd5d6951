"""A small retrieval bot. It finds the document nearest to the question, and rewords its first sentence."""

from pathlib import Path

from serifu import Reply

DOCUMENTS = Path(__file__).with_name("documents.txt").read_text(encoding="utf-8").splitlines()
# Like a language model, it does not answer in the document's own words.
REWORDINGS = {
    "Shipping costs": "Our delivery fee is",
    "Returns are accepted": "You can return your order",
    "14 days": "two weeks",
    "9 am to 6 pm": "9:00 to 18:00",
    "for each": "per",
}


def words(text: str) -> set[str]:
    return {word.strip(".,?").lower() for word in text.split() if len(word) > 3}


def reply(messages: list[dict[str, str]]) -> Reply:
    asked = words(messages[-1]["content"])
    nearest = max(DOCUMENTS, key=lambda document: len(asked & words(document)))
    if not asked & words(nearest):
        return Reply(text="I could not find that. Please ask our staff.")
    answer = nearest.split(". ")[0]
    for written, spoken in REWORDINGS.items():
        answer = answer.replace(written, spoken)
    # With `sources`, serifu can check the answer against what the bot looked up.
    return Reply(text=f"Thanks for asking! {answer}.", sources=(nearest,))
