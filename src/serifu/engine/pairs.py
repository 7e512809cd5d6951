"""Makes a suite of each pair of target and character that a run is to try."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.suite import CastMember, Suite, SuiteInfo
from serifu.model.targets import Target
from serifu.problems import Location, Problem, SuiteError, did_you_mean
from serifu.records.format import Options
from serifu.suites.loader import load_target
from serifu.text.folding import nfc


class Contender(NamedTuple):
    """A target that a suite runs against. It has a name only where there can be several."""

    name: str | None
    target: Target | None
    file: str | None = None


class Pairing:
    """`problems` gathers what is wrong with --target and --character."""

    def __init__(self, suites: Sequence[Suite], options: Options) -> None:
        self._suites = suites
        self._options = options
        self.problems: list[Problem] = []
        self._characters = set(map(nfc, options.characters))
        self._refuse_unknown_characters()

    def live(self) -> list[Suite]:
        known = {nfc(name) for suite in self._suites for name in suite.targets}
        given = self._options.chosen_targets
        names = {nfc(each) for each in given} & known
        files = self._from_files([each for each in given if nfc(each) not in known], known, named=len(given) > 1)
        pairs: list[Suite] = []
        for suite in self._suites:
            own = [Contender(name, target) for name, target in suite.targets.items()]
            if given:
                own = [each for each in own if nfc(each.name or "") in names] + files
            elif not own:
                own = [Contender(None, suite.settings.target)]
            pairs += self._pairs(suite, own)
        return pairs

    def recorded(self) -> list[Suite]:
        """Recorded replies came from no target of the run's, so only the characters make pairs."""
        for name in self._options.chosen_targets:
            self.problems.append(Problem(message("planning.target_without_replies", name=name)))
        return [pair for suite in self._suites for pair in self._pairs(suite, [Contender(None, suite.settings.target)])]

    def stored(self, recorded: Sequence[SuiteInfo]) -> list[Suite]:
        """Stored replies keep the targets that gave them."""
        wanted = set(map(nfc, self._options.chosen_targets))
        known = [each.target for each in recorded if each.target]
        for name in sorted(wanted.difference(map(nfc, known))):
            self.problems.append(
                Problem(message("planning.no_such_target", name=name, advice=did_you_mean(name, known)))
            )
        pairs: list[Suite] = []
        for suite in self._suites:
            targets = {each.target: each.settings.target for each in recorded if each.name == suite.name} or {
                None: None
            }
            chosen = [Contender(*each) for each in targets.items() if not wanted or nfc(each[0] or "") in wanted]
            pairs += self._pairs(suite, chosen)
        return pairs

    def _from_files(self, files: list[str], known: set[str], *, named: bool) -> list[Contender]:
        contenders: dict[str | None, Contender] = {}
        for file in files:
            name = os.path.splitext(os.path.basename(file))[0] if named else None
            if known and not os.path.lexists(file):
                advice = did_you_mean(file, known, message("planning.targets_are", names=tuple(sorted(known))))
                self.problems.append(Problem(message("planning.no_such_target", name=file, advice=advice)))
            elif name and (name in contenders or name in self._options.chosen_targets):
                self.problems.append(Problem(message("planning.same_target_name", name=name), Location(file)))
            else:
                contenders[name] = Contender(name, self._loaded(file), file)
        return list(contenders.values())

    def _loaded(self, file: str) -> Target | None:
        try:
            return load_target(file, self._options.encoding)
        except SuiteError as error:
            self.problems += error.problems
            return None

    def _refuse_unknown_characters(self) -> None:
        cast = [member.character for suite in self._suites for member in _cast_of(suite)]
        known = [name for character in cast for name in (character.known_as, character.name)]
        for name in sorted(self._characters.difference(map(nfc, known))):
            names = message("planning.characters_are", names=tuple(dict.fromkeys(known))) if known else ""
            advice = did_you_mean(name, known, names)
            self.problems.append(Problem(message("planning.no_such_character", name=name, advice=advice)))

    def _pairs(self, suite: Suite, contenders: list[Contender]) -> Iterator[Suite]:
        cast = _cast_of(suite)
        if self._characters:
            # A name that is nobody's label chooses every version of the character.
            names = self._characters.difference(nfc(member.character.known_as) for member in cast)
            cast = [
                member
                for member in cast
                if nfc(member.character.known_as) in self._characters or nfc(member.character.name) in names
            ]
        for name, target, file in contenders:
            pair = replace(
                suite,
                settings=replace(suite.settings, target=target),
                named_files=(*suite.named_files, file) if file else suite.named_files,
                target_name=name,
                target_file=file,
                folder=os.path.abspath(os.path.dirname(suite.path)),
            )
            if not cast and not self._characters:
                yield pair
            for member in cast:
                yield replace(
                    pair,
                    settings=replace(pair.settings, character=member.character),
                    places=replace(pair.places, character=member.locate),
                    character_name=member.character.known_as if name or suite.cast else None,
                )


def _cast_of(suite: Suite) -> list[CastMember]:
    if suite.settings.character:
        return [CastMember(suite.settings.character, suite.places.character)]
    return list(suite.cast)
