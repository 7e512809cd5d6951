"""An old name."""

from serifu.suites.write.schema import character_schema, schema_of, suite_schema

__all__ = ["character_schema", "schema_of", "suite_schema"]
