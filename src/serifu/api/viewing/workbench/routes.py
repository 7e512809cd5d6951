"""What the server does for the page's chat and its editor."""

from collections.abc import Callable, Mapping
from functools import partial

from serifu.api.viewing.library import Library
from serifu.api.viewing.refusals import ConflictError
from serifu.api.viewing.workbench.chats import Chat, chat_with
from serifu.api.viewing.workbench.conditions import add_case
from serifu.api.viewing.workbench.editor import Editor, search
from serifu.api.viewing.workbench.shelf import Shelf
from serifu.messages import message
from serifu.model.suite import Suite
from serifu.page.workbench import (
    CaseRows,
    CaseSearch,
    ChatView,
    Editing,
    EditorView,
    Keeping,
    Marking,
    NewChat,
    OfChat,
    OfSuite,
    Saved,
    Utterance,
    WorkbenchView,
)
from serifu.problems import printable, refusal

# Each holds a connection or a process for every bot in it.
_MOST_CHATS = 16


class Workbench:
    """Each method gives what is sent as JSON, and may raise SuiteError or ConflictError."""

    def __init__(
        self, library: Callable[[], Library], encoding: str | None, columns: Mapping[str, str], *, live: bool
    ) -> None:
        self._library = library
        self._shelf = Shelf(library, encoding, columns)
        self._live = live
        self._chats: dict[str, Chat] = {}

    def suites(self) -> WorkbenchView:
        return WorkbenchView(live=self._live, suites=self._shelf.listings())

    def name_in_yaml(self, given: OfSuite) -> Saved:
        return Saved(printable(self._shelf.name_in_yaml(given.suite)))

    def cases(self, given: CaseSearch) -> CaseRows:
        return search(self._shelf.open(given.suite).suite, given)

    def try_case(self, given: Editing) -> EditorView:
        suite, revision, _ = self._shelf.open(given.suite)
        return self._editor(suite, given).view(revision)

    def save_case(self, given: Editing) -> Saved:
        with self._shelf.unchanged(given.suite, given.revision) as suite:
            return Saved(printable(self._editor(suite, given).save()))

    def rerun(self, given: Editing) -> ChatView:
        chat = Chat(given.suite, [self._editor(self._to_call(given.suite), given).entry_to_run()], is_typed=False)
        chat.seats[0].play()
        return self._opened(chat, ending=given.rerun)

    def new_chat(self, given: NewChat) -> ChatView:
        return self._opened(chat_with(self._to_call(given.suite), given), ending=given.ending)

    def chat(self, chat: str) -> ChatView:
        return self._chat(chat).view()

    def say(self, given: Utterance) -> ChatView:
        self._chat(given.chat).say(given.text)
        return self.chat(given.chat)

    def stop(self, given: OfChat) -> ChatView:
        self._chat(given.chat).stop()
        return self.chat(given.chat)

    def mark(self, given: Marking) -> ChatView:
        self._chat(given.chat).mark(given.writings)
        return self.chat(given.chat)

    def keep(self, given: Keeping) -> Saved:
        chat = self._chat(given.chat)
        case = chat.as_case(given)
        with self._shelf.unchanged(chat.suite, given.revision) as suite:
            revision, _ = self._shelf.changed(suite, suite.path, partial(add_case, case=case))
            revision.save()
        return Saved(printable(suite.path))

    def _to_call(self, key: str) -> Suite:
        """Every call to a bot begins here."""
        if not self._live:
            raise refusal(message("workbench.not_live"))
        return self._shelf.open(key).suite

    def _opened(self, chat: Chat, *, ending: str) -> ChatView:
        self._chats[chat.id] = chat
        for key in {ending, *list(self._chats)[:-_MOST_CHATS]}:
            ended = self._chats.pop(key, None)
            if ended:
                ended.end()
        return chat.view()

    def _chat(self, key: str) -> Chat:
        chat = self._chats.get(key)
        if chat is None:
            raise ConflictError("gone", message("workbench.chat_gone"))
        return chat

    def _editor(self, suite: Suite, given: Editing) -> Editor:
        rerun = self._chats.get(given.rerun)
        record = self._library().record_of(given.replies)
        return Editor(self._shelf, suite, given, record, rerun.seats[0] if rerun else None)
