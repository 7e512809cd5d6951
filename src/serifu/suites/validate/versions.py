"""Which version of the format a document says that it has."""

from serifu.messages import message
from serifu.problems import SuiteError, nearest
from serifu.suites.read.document import Bare, Document, text_of


def version_of(document: Document) -> int:
    """Where it has a defect, the likelier version, so that the rest can be validated too."""
    data = document.data if isinstance(document.data, dict) else {}
    value = data.get("version")
    number = value.value if isinstance(value, Bare) else value
    if number in (1, 2) and not isinstance(number, bool):
        return int(number)
    if isinstance(number, int) and number > 2:
        raise SuiteError(document.problem(("version",), message("suite.later_version", version=str(number))))
    if "version" in data:
        document.problems.append(document.problem(("version",), message("suite.bad_version")))
    elif not nearest("version", data):
        document.problems.append(document.problem((), message("suite.no_version")))
    return 1 if text_of(value) == "1" else 2
