"""A web service of the team's own, described by the settings of an `http` target."""
