"""A suite with several targets or characters runs once for each pair of them."""


def pair_label(target: str | None, character: str | None) -> str:
    """As in `[small, ミナ]`, or empty where the suite runs only once."""
    names = [name for name in (target, character) if name]
    return f"[{', '.join(names)}]" if names else ""


def suite_key(suite: str, target: str | None, character: str | None) -> str:
    """What tells one pair's cases from another's, in a run and in its record."""
    if target is None and character is None:
        return suite
    return f"{suite} {pair_label(target, character)}"
