"""Imports a file as a user does."""

from helpers import cli

import serifu


def imported(kind, path):
    done = cli("import", kind, path, "-o", "out.yaml")
    assert done.code == 0, done.err
    return serifu.load("out.yaml").cases, done.err
