"""What the property tests over random phrases share."""

from helpers import suite

import serifu


def without_slips(cases, **settings):
    """Random phrases can look like slips of typing, which are refused."""
    try:
        serifu.load(suite(*cases, file="s.json", **settings))
    except serifu.SuiteError as error:
        refused = {problem.case for problem in error.problems}
        return [each for each in cases if each["id"] not in refused]
    return cases
