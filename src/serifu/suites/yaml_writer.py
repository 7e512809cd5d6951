"""Moved to `suites.write.yaml_writer`."""

from serifu.suites.write.yaml_writer import to_yaml

__all__ = ["to_yaml"]
