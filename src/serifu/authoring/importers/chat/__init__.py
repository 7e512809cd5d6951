"""Chat logs, with one case for each conversation. The shape of the data says which program wrote them."""

from collections.abc import Iterator

from serifu.authoring.importers.chat import exports, messages, tables
from serifu.authoring.importers.chat.let_down import tag_and_list
from serifu.authoring.importers.chat.transcript import Transcript
from serifu.authoring.importers.draft import Draft
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.problems import SuiteError, refusal
from serifu.suites.read.document import Document
from serifu.suites.read.formats import TABLES, extension_of, read_data
from serifu.suites.read.tables.json_rows import grid_of, rows_in

_JSON = (".json", ".jsonl", ".ndjson")


def convert(file: str, encoding: str | None = None) -> Draft:
    draft = Draft(file, encoding)
    if extension_of(file) in TABLES:
        transcripts = tables.transcripts_in_table(draft)
    elif extension_of(file) in _JSON:
        transcripts = _transcripts_in_json(draft)
    else:
        raise refusal(message("import_chat.extension"), file)
    is_known_shape = False
    exchanges = []
    for transcript in transcripts:
        is_known_shape |= transcript.has_messages
        exchanges += transcript.add_to_draft()
    if not is_known_shape:
        raise refusal(message("import_chat.unknown_shape"), file)
    tag_and_list(draft, exchanges)
    return draft


def _transcripts_in_json(draft: Draft) -> Iterator[Transcript]:
    document = read_data(draft.file, draft.encoding, as_cases=True)
    _raise_problems(document)
    top = Located(document.data, (), document.locate)
    is_list = top.mapping.keys() == {"version", "cases"} and isinstance(top.get("cases").value, list)
    listed = top.get("cases") if is_list else top
    entries = listed.items()
    rows = rows_in(document)
    if tables.are_log_rows(rows):
        yield from tables.transcripts_in_grids(draft, [grid_of(rows, document)])
    elif exports.is_silly_tavern(entries):
        yield exports.from_silly_tavern(draft, listed, document)
    elif is_list and entries and messages.is_message(entries[0]):
        transcript = Transcript(draft, "", top.at)
        messages.read_messages(transcript, listed, document)
        yield transcript
    else:
        for entry in entries:
            transcript_of_entry = _transcript(draft, entry, document)
            if transcript_of_entry:
                yield transcript_of_entry
    _raise_problems(document)


def _transcript(draft: Draft, entry: Located, document: Document) -> Transcript | None:
    if exports.is_chatgpt(entry):
        return exports.from_chatgpt(draft, entry)
    if exports.is_open_webui(entry):
        return exports.from_open_webui(draft, entry, document)
    return messages.from_entry(draft, entry, document)


def _raise_problems(document: Document) -> None:
    if document.problems:
        raise SuiteError(*document.problems)
