"""Whether a figure of a reply is the one of a point, or stands in its place."""

from serifu.text.figures.bounds import agreement
from serifu.text.figures.values import Figure


def stands_for(given: Figure, wanted: Figure, *, any_figure: bool) -> bool:
    """With `any_figure`, any of its kind will do."""
    if are_rivals(given, wanted):
        return any_figure
    return given.says(wanted)


def are_rivals(given: Figure, wanted: Figure) -> bool:
    """Whether they can't both be the answer. One that only has less detail is no rival."""
    if given.values == wanted.values and given.bound_name == wanted.bound_name:
        return False
    if not (given.certain and wanted.certain) or given.topics().isdisjoint(wanted.topics()):
        return False
    if given.says(wanted):
        return agreement(given.bound_name, wanted.bound_name) == "opposed"
    return not wanted.says(given)


def has_same_bound(given: Figure, wanted: Figure, known: list[Figure]) -> bool:
    """14日 is given by 14日以内, but 550円 is not by 550円以上, unless a reference has that too."""
    if wanted.bound:
        return given.bound is not None and agreement(given.bound_name, wanted.bound_name) == "same"
    if given.bound is None:
        return True
    if given.bound_name in ("from", "until", "at most") and given.kind not in ("money", "percentage"):
        return True
    return any(each.bound and given.says(each) and has_same_bound(given, each, []) for each in known)
