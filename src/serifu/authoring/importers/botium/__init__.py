"""Botium's .convo.txt scripts, with the utterance files and partial convos in their folder."""

import math
import os
from collections.abc import Iterator
from itertools import islice, product, zip_longest
from typing import Any, NamedTuple

from serifu.authoring.importers.botium.scripts import (
    Script,
    Section,
    files_below,
    is_skipped,
    read_lines,
    read_matching,
    read_script,
)
from serifu.authoring.importers.draft import MAX_EXPANSION, Draft, add_to
from serifu.authoring.importers.expressions import from_javascript, literal_pattern
from serifu.messages import message
from serifu.problems import Location, refusal
from serifu.regexes import pattern
from serifu.suites.read.source import read_bytes

# Botium takes a line for an asserter or a hook only if its first word is registered. These come with it.
_KEYWORDS = (
    r"[!?]{0,2}(?:BUTTONS?|MEDIA|CARDS|INTENT|ENTITIES|ENTITY|JSON_PATH|RESPONSE_LENGTH|TEXT|FORMS?|PAUSE|WAITFORBOT|"
    r"UPDATE_CUSTOM|SKIP_BOT_UNCONSUMED|BOT_UNCONSUMED_COUNT|BOT_CONSUMED|"
    r"INCLUDE|(?:SET|CLEAR|ASSIGN)_SCRIPTING_MEMORY|"
    r"CONVO_STEP_PARAMETERS|CONDITIONAL_STEP|ORDERED_LIST_TO_BUTTON)(?:_[A-Z_]+)?(?: |$)"
)
_OTHER_FORMATS = r"\.(?:p?convo|utterances|scriptingmemory)\.(?!txt$)|\.scriptingmemory\.|\.xlsx$"
_MOST_STEPS = 10_000
_DEEPEST_INCLUDE = 20


class _Step(NamedTuple):
    """What the user may say, and what is expected of the reply. With `when`, it is said only if the bot asks."""

    inputs: list[str]
    expect: dict[str, Any]
    when: list[str]

    def turn(self, text: str) -> dict[str, Any]:
        if self.when:
            return {"user": {"answers": [{"when": self.when, "input": text}]}, "expect": self.expect}
        return {"input": text, "expect": self.expect}


def convert(path: str, encoding: str | None = None) -> Draft:
    draft = Draft(path, encoding)
    if not os.path.isdir(path):
        folder = os.path.dirname(path) or "."
        # Botium runs a file that is named outright, whatever it is called.
        _Importer(draft, sorted(files_below(folder)), folder).add(path, file_is_skipped=False)
        return draft
    files = sorted(files_below(path))
    importer = _Importer(draft, files, path)
    for file in files:
        if file.endswith(".convo.txt"):
            importer.add(file, file_is_skipped=is_skipped(os.path.basename(file)))
        elif pattern(_OTHER_FORMATS).search(file):
            draft.leave_out(message("import_botium.other_format"), Location(file))
    return draft


class _Importer:
    def __init__(self, draft: Draft, files: list[str], folder: str) -> None:
        self.draft = draft
        self.utterances: dict[str, list[str]] = {}
        self.partials: dict[str, Script] = {}
        for file in files:
            if is_skipped(os.path.basename(file)):
                continue
            if file.endswith(".utterances.txt") and read_bytes(file).strip():
                name, *alternatives = (line.text for line in read_lines(file, draft))
                self.utterances.setdefault(name, []).extend(alternatives)
            elif file.endswith(".pconvo.txt"):
                script = read_script(file, draft)
                self.partials[script.name] = script
        self.matching = read_matching(folder, draft)
        draft.settings["match"] = "normalized" if self.matching.ignore_case else "exact"

    def add(self, file: str, *, file_is_skipped: bool) -> None:
        script = read_script(file, self.draft)
        name = self.draft.new_id(script.name)
        case = {"id": name, "description": script.description}
        if file_is_skipped or is_skipped(script.name):
            case["skip"] = str(message("import_botium.skipped"))
        steps = self._steps(script, name, file)
        at = Location(file, 1, 1)
        combinations = math.prod(len(step.inputs) for step in steps)
        if not steps:
            self.draft.leave_out(message("import_botium.no_input"), at, name)
        elif len(steps) == 1:
            phrasings = list(dict.fromkeys(steps[0].inputs))
            turn = {"input": phrasings if len(phrasings) > 1 else phrasings[0], "expect": steps[0].expect}
            self.draft.add(case, [turn], at)
        elif combinations > MAX_EXPANSION:
            self.draft.leave_out(message("import_botium.too_many_cases", limit=MAX_EXPANSION), at, name)
        else:
            for number, texts in enumerate(product(*(step.inputs for step in steps)), 1):
                turns = [step.turn(text) for text, step in zip(texts, steps, strict=True)]
                numbered = self.draft.new_id(f"{name}_{number}") if combinations > 1 else name
                self.draft.add(case | {"id": numbered}, turns, at)

    def _steps(self, script: Script, case: str, file: str) -> list[_Step]:
        steps: list[_Step] = []
        sections = list(islice(self._sections(script, case, ()), _MOST_STEPS + 1))
        if len(sections) > _MOST_STEPS:
            raise refusal(message("import_botium.too_many_steps", limit=_MOST_STEPS), file)
        question: list[str] = []
        for section, following in zip_longest(sections, sections[1:]):
            text = self._text(section, case)
            if section.sender == "me" and text:
                steps.append(_Step(self._alternatives(text), expect={}, when=question))
                question = []
            elif section.sender == "me":
                self.draft.leave_out(message("import_botium.step_without_text"), section.at, case)
                break
            elif section.sender == "bot" and steps and pattern(r"\?(?!\?)").match(text):
                question = self._optional_question(text[1:].strip(), section, following, case)
            elif text and section.sender == "bot" and steps:
                self._expect(text, steps[-1].expect, section.at, case)
            elif text:
                self.draft.leave_out(message("import_botium.stray_text", sender=section.sender), section.at, case)
        return steps

    def _optional_question(self, text: str, section: Section, following: Section | None, case: str) -> list[str]:
        """The phrases of an optional step that the user answers. One before another #bot step checks nothing."""
        next_sender = following.sender if following else None
        if next_sender == "bot":
            return []
        options = self._options(text)
        if next_sender == "me" and options and not text.startswith(("!", "{")) and self._are_phrases(options):
            return options
        self.draft.leave_out(message("import_botium.optional_step"), section.at, case)
        return []

    def _options(self, text: str) -> list[str]:
        """The texts that a #bot step accepts."""
        return list(dict.fromkeys(filter(None, map(_as_botium_compares, self._alternatives(text)))))

    def _alternatives(self, text: str) -> list[str]:
        """The utterances that a line names, with its further words filled in for %s; or else the line itself."""
        if self.utterances.get(text):
            return self.utterances[text]
        name, *arguments = text.split(" ")
        filled = []
        for utterance in self.utterances.get(name, ()):
            for argument in arguments:
                utterance = utterance.replace("%s", argument, 1) if "%s" in utterance else f"{utterance} {argument}"
            filled.append(utterance)
        return filled or [text]

    def _sections(self, script: Script, case: str, within: tuple[str, ...]) -> Iterator[Section]:
        """The script's sections, with those of the partial convos that it includes in their places."""
        for section in script.sections:
            if section.sender == "include":
                includes = section.lines
            else:
                includes = [line for line in section.lines if line.text.startswith("INCLUDE ")]
                own_lines = [line for line in section.lines if not line.text.startswith("INCLUDE ")]
                if own_lines or not includes:
                    yield section._replace(lines=own_lines)
            for line in includes:
                name = line.text.removeprefix("INCLUDE ").strip()
                if name not in self.partials:
                    self.draft.leave_out(message("import_botium.no_partial", name=name), line.at, case)
                elif name in within or len(within) > _DEEPEST_INCLUDE:
                    self.draft.leave_out(message("import_botium.circular_partial", name=name), line.at, case)
                else:
                    yield from self._sections(self.partials[name], case, (*within, name))

    def _text(self, section: Section, case: str) -> str:
        texts = []
        for line in section.lines:
            if pattern(_KEYWORDS).match(line.text) and line.text not in self.utterances:
                self.draft.leave_out(message("import_botium.asserter", line=line.text), line.at, case)
                continue
            texts.append(line.text)
            if pattern(r"\$[A-Za-z]\w+").search(line.text):
                self.draft.leave_out(message("import_botium.scripting_memory"), line.at, case)
        return "\n".join(texts)

    def _expect(self, text: str, expect: dict[str, Any], at: Location, case: str) -> None:
        if text.lstrip("!").startswith("{") and text.endswith("}"):
            self.draft.leave_out(message("import_botium.json_check"), at, case)
            return
        negated = text.startswith("!") and not text.startswith("!!")
        if text[0] in "?!":
            text = text[1:].strip()
        if text not in self.utterances and pattern(r"UTT_\w+").fullmatch(text):
            self.draft.leave_out(message("import_botium.no_utterances", name=text), at, case)
        options = self._options(text)
        if not options:
            return
        if self._are_phrases(options):
            phrases = options if negated or len(options) == 1 else [{"any_of": options}]
            add_to(expect, "must_not_include" if negated else "must_include", *phrases)
        else:
            flags = "(?is)" if self.matching.ignore_case else "(?s)"
            add_to(expect, "must_not_match" if negated else "must_match", flags + "|".join(map(self._pattern, options)))

    def _are_phrases(self, options: list[str]) -> bool:
        # `match: exact` does not even out white space, so a space then takes a pattern.
        if not self.matching.ignore_case and any(" " in option for option in options):
            return False
        if self.matching.mode == "wildcard":
            return not any("*" in option for option in options)
        return self.matching.mode == "include"

    def _pattern(self, text: str) -> str:
        mode = self.matching.mode
        if mode == "regexp":
            # A space stands for any run of white space, except in a class.
            tokens = pattern(r"\\? |\\.|\[(?:\\.|[^\]\\])*\]")
            return tokens.sub(lambda found: r"(?:\s++)" if found[0][-1] == " " else found[0], from_javascript(text))
        parts = [text] if mode in ("equals", "include") else text.split("*")
        expression = ".*".join(literal_pattern(part).replace(" ", r"\s+") for part in parts)
        if mode in ("wildcard", "include"):
            return expression.removeprefix(".*") or "."
        return rf"\A\s*{expression}\s*\Z"


def _as_botium_compares(text: str) -> str:
    """Without HTML tags, and with its white space evened out."""
    spaced = pattern("</?(?:p|br) ?/?>").sub(" ", text)
    return " ".join(pattern("<[^<>]+>").sub("", spaced).split())
