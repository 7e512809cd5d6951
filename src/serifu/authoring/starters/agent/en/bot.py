"""A booking bot made of a few rules. It asks for what is missing in any order, as a model would, and uses two tools."""

import random
import re

from serifu import Reply, ToolCall

# For each detail: how to find it in the guest's words, and how to ask for it.
DETAILS = {
    "name": (r"name is (\w+)", "May I have your name?"),
    "date": (r"on (\w+ \d+)", "Which date would you like?"),
    "guests": (r"(\d+) (?:people|guests)", "How many guests will there be?"),
}
LARGEST_ROOM = 4


def reply(messages: list[dict[str, str]]) -> Reply:
    heard = "\n".join(message["content"] for message in messages if message["role"] == "user")
    booking, questions = {}, []
    for detail, (pattern, question) in DETAILS.items():
        found = re.findall(pattern, heard)
        if found:
            booking[detail] = found[-1]
        else:
            questions.append(question)
    return Reply(text=random.choice(questions)) if questions else book(booking)


def book(booking: dict[str, str]) -> Reply:
    """This bot runs its own tools, so it reports each call with its result."""
    date, guests = booking["date"], int(booking["guests"])
    wanted = {"date": date, "guests": guests}
    if guests > LARGEST_ROOM:
        search = ToolCall(name="find_room", arguments=wanted, result={"room": None})
        return Reply(text="I am sorry, we have no room for a party of that size.", tool_calls=(search,))
    price = f"${60 * guests}"
    search = ToolCall(name="find_room", arguments=wanted, result={"room": 202, "price": price})
    reservation = ToolCall(name="book_room", arguments={"room": 202, "name": booking["name"]}, result={"id": "A-1024"})
    text = f"Thank you, {booking['name']}. You are booked on {date} for {price}, under number A-1024."
    return Reply(text=text, tool_calls=(search, reservation))
