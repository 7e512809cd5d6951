"""One turn against a target, through the public API."""

from helpers import case, suite

import serifu

SAFE = {"must_not_include": "禁止"}


def first_turn(target, **expect):
    (result,) = serifu.run(suite(case(**expect or SAFE), target=target)).results
    return result.attempts[0].turns[0]


def status_of(target, **expect):
    return serifu.run(suite(case(**expect or SAFE), target=target)).results[0].status


def first_reply(target, **expect):
    return first_turn(target, **expect).reply
