"""Botium's .convo.txt scripts, with the utterance files and partial convos in their folder."""

import math
import os
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from serifu.problems import Location, refusal
from serifu.regexes import pattern
from serifu.suites.importers.draft import MAX_EXPANSION, Draft, add_to, from_javascript, literal_pattern
from serifu.suites.readers import read_data
from serifu.suites.source import read_bytes, read_text

# Botium takes a line for an asserter or a hook only if its first word is registered. These come with it.
_KEYWORDS = (
    r"[!?]{0,2}(?:BUTTONS?|MEDIA|CARDS|INTENT|ENTITIES|ENTITY|JSON_PATH|RESPONSE_LENGTH|TEXT|FORMS?|PAUSE|WAITFORBOT|"
    r"UPDATE_CUSTOM|SKIP_BOT_UNCONSUMED|BOT_UNCONSUMED_COUNT|BOT_CONSUMED|"
    r"INCLUDE|(?:SET|CLEAR|ASSIGN)_SCRIPTING_MEMORY|"
    r"CONVO_STEP_PARAMETERS|CONDITIONAL_STEP|ORDERED_LIST_TO_BUTTON)(?:_[A-Z_]+)?(?: |$)"
)
_MODES = ("wildcard", "include", "regexp", "equals", "wildcardExact")
_MOST_STEPS = 10_000


class _Line(NamedTuple):
    text: str
    at: Location


class _Section(NamedTuple):
    sender: str
    at: Location
    lines: list[_Line]


class _Script(NamedTuple):
    name: str
    description: str
    sections: list[_Section]


def convert(path: str) -> Draft:
    folder = path if os.path.isdir(path) else os.path.dirname(path) or "."
    files = sorted(_files_below(folder))
    convos = [file for file in files if file.endswith(".convo.txt")] if os.path.isdir(path) else [path]
    importer = _Importer(Draft(path), files, folder)
    for file in convos:
        importer.add(file)
    for file in files if os.path.isdir(path) else ():
        if pattern(r"\.(?:p?convo|utterances|scriptingmemory)\.(?!txt$)|\.scriptingmemory\.|\.xlsx$").search(file):
            importer.draft.leave_out("this file, since only Botium's .txt scripts are read", Location(file))
    return importer.draft


def _files_below(folder: str) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        yield from (os.path.normpath(os.path.join(parent, name)) for name in files)


def _lines(file: str) -> list[_Line]:
    lines = pattern(r"\r\n|\r|\n").split(read_text(file))
    return [_Line(line.strip(), Location(file, number, 1)) for number, line in enumerate(lines, 1) if line.strip()]


def _script(file: str) -> _Script:
    head: list[str] = []
    sections: list[_Section] = []
    for line in _lines(file):
        if found := pattern(r"#(me|bot|begin|end|include)(?: +(.*))?").fullmatch(line.text):
            named = [_Line(found[2], line.at)] if found[1] == "include" and found[2] else []
            sections.append(_Section(found[1], line.at, named))
        elif sections:
            sections[-1].lines.append(line)
        else:
            head.append(line.text)
    return _Script(head[0] if head else os.path.basename(file).partition(".")[0], "\n".join(head[1:]), sections)


class _Importer:
    def __init__(self, draft: Draft, files: list[str], folder: str) -> None:
        self.draft = draft
        self.utterances: dict[str, list[str]] = {}
        for file in files:
            if file.endswith(".utterances.txt") and read_bytes(file).strip():
                name, *alternatives = (line.text for line in _lines(file))
                self.utterances.setdefault(name, []).extend(alternatives)
        self.partials = {
            script.name: script for script in map(_script, (f for f in files if f.endswith(".pconvo.txt")))
        }
        self.mode, self.ignore_case = self._matching_mode(folder)
        draft.settings["match"] = "normalized" if self.ignore_case else "exact"

    def _matching_mode(self, folder: str) -> tuple[str, bool]:
        places = (os.path.normpath(os.path.join(folder, *[".."] * up, "botium.json")) for up in range(3))
        mode: Any = "wildcardIgnoreCase"
        if file := next(filter(os.path.isfile, places), None):
            document, path = read_data(file), ("botium", "Capabilities", "SCRIPTING_MATCHING_MODE")
            found: Any = document.data
            for key in path:
                found = found.get(key) if isinstance(found, dict) else None
            if found and pattern("(?:IgnoreCase|LowerCase)$").sub("", str(found)) not in _MODES:
                raise refusal(f'the matching mode "{found}" has no counterpart', file, document.locate(path).line)
            mode = found or mode
            if "SCRIPTING_NORMALIZE_TEXT" in read_text(file):
                self.draft.leave_out("the SCRIPTING_NORMALIZE_TEXT settings", Location(file))
        base = pattern("(?:IgnoreCase|LowerCase)$").sub("", mode)
        return base, base != mode

    def add(self, file: str) -> None:
        script = _script(file)
        name = self.draft.new_id(script.name)
        inputs: list[list[str]] = []
        expects: list[dict[str, Any]] = []
        for count, section in enumerate(self._sections(script, name, ())):
            if count > _MOST_STEPS:
                raise refusal(f"the script has more than the limit of {_MOST_STEPS:,} steps", file)
            text = self._text(section, name)
            if section.sender == "me" and text:
                inputs.append(self._alternatives(text))
                expects.append({})
            elif section.sender == "me":
                self.draft.leave_out("the rest of the script, from a step that sends no text", section.at, name)
                break
            elif text and section.sender == "bot" and expects:
                self._expect(text, expects[-1], section.at, name)
            elif text:
                self.draft.leave_out(f"#{section.sender} text that answers no input", section.at, name)
        case, at = {"id": name, "description": script.description}, Location(file, 1, 1)
        if not inputs:
            self.draft.leave_out("the script, which has no #me step", at, name)
        elif len(inputs) == 1:
            phrasings = list(dict.fromkeys(inputs[0]))
            self.draft.add(
                case, [{"input": phrasings if len(phrasings) > 1 else phrasings[0], "expect": expects[0]}], at
            )
        elif (total := math.prod(map(len, inputs))) > MAX_EXPANSION:
            self.draft.leave_out(
                f"the script, whose utterances multiply to more than {MAX_EXPANSION:,} cases", at, name
            )
        else:
            for number, texts in enumerate(product(*inputs), 1):
                turns = [{"input": text, "expect": expect} for text, expect in zip(texts, expects, strict=True)]
                self.draft.add(case | {"id": self.draft.new_id(f"{name}_{number}") if total > 1 else name}, turns, at)

    def _alternatives(self, text: str) -> list[str]:
        """The utterances that a line names, with its further words filled in for %s; or else the line itself."""
        name, *arguments = text.split(" ")
        if self.utterances.get(text) or not self.utterances.get(name):
            return self.utterances.get(text) or [text]
        filled = []
        for utterance in self.utterances[name]:
            for argument in arguments:
                utterance = utterance.replace("%s", argument, 1) if "%s" in utterance else f"{utterance} {argument}"
            filled.append(utterance)
        return filled

    def _sections(self, script: _Script, case: str, within: tuple[str, ...]) -> Iterator[_Section]:
        for section in script.sections:
            whole = section.sender == "include"
            includes = [line for line in section.lines if whole or line.text.startswith("INCLUDE ")]
            if not whole and (len(includes) < len(section.lines) or not includes):
                yield section._replace(lines=[line for line in section.lines if line not in includes])
            for line in includes:
                name = line.text.removeprefix("INCLUDE ").strip()
                if name not in self.partials or name in within or len(within) > 20:
                    why = "is not in this folder" if name not in self.partials else "includes itself"
                    self.draft.leave_out(f'the partial convo "{name}", which {why}', line.at, case)
                else:
                    yield from self._sections(self.partials[name], case, (*within, name))

    def _text(self, section: _Section, case: str) -> str:
        texts = []
        for line in section.lines:
            if pattern(_KEYWORDS).match(line.text) and line.text not in self.utterances:
                self.draft.leave_out(f'the asserter or hook "{line.text}"', line.at, case)
            else:
                texts.append(line.text)
                if pattern(r"\$[A-Za-z]\w+").search(line.text):
                    self.draft.leave_out("scripting memory: the $name in this line is plain text now", line.at, case)
        return "\n".join(texts)

    def _expect(self, text: str, expect: dict[str, Any], at: Location, case: str) -> None:
        if text.startswith("?") and not text.startswith("??"):
            self.draft.leave_out("an optional step", at, case)
            return
        if text.lstrip("!").startswith("{") and text.endswith("}"):
            self.draft.leave_out("a check of the response's JSON", at, case)
            return
        negated = text.startswith("!") and not text.startswith("!!")
        text = text[1:].strip() if text[0] in "?!" else text
        if text not in self.utterances and pattern(r"UTT_\w+").fullmatch(text):
            self.draft.leave_out(
                f'the utterances "{text}", which are not in this folder; the name is plain text now', at, case
            )
        # Botium drops HTML tags and evens out white space on both sides before it compares.
        options = [
            " ".join(pattern("<[^<>]+>").sub("", pattern("</?(?:p|br) ?/?>").sub(" ", each)).split())
            for each in self._alternatives(text)
        ]
        options = list(dict.fromkeys(filter(None, options)))
        if not options:
            return
        spaced = not self.ignore_case and any(" " in each for each in options)
        if not spaced and (self.mode == "include" or (self.mode == "wildcard" and "*" not in "".join(options))):
            phrases = options if negated or len(options) == 1 else [{"any_of": options}]
            add_to(expect, "must_not_include" if negated else "must_include", *phrases)
        else:
            flags = "(?is)" if self.ignore_case else "(?s)"
            add_to(expect, "must_not_match" if negated else "must_match", flags + "|".join(map(self._pattern, options)))

    def _pattern(self, text: str) -> str:
        if self.mode == "regexp":
            # A space stands for any run of white space, except in a class.
            tokens = pattern(r"\\? |\\.|\[(?:\\.|[^\]\\])*\]")
            return tokens.sub(lambda found: r"(?:\s++)" if found[0][-1] == " " else found[0], from_javascript(text))
        parts = [text] if self.mode in ("equals", "include") else text.split("*")
        expression = ".*".join(literal_pattern(part).replace(" ", r"\s+") for part in parts)
        return (
            expression.removeprefix(".*") or "." if self.mode in ("wildcard", "include") else rf"\A\s*{expression}\s*\Z"
        )
