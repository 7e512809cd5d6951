"""Gives labels to versions of one character, which share its name."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from serifu.model.character import Character
from serifu.text.folding import nfc


def labelled(characters: Sequence[Character], files: Sequence[str]) -> list[Character]:
    """`files` are where each was written, as the suite names them, or "" for one that it writes out."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for index, character in enumerate(characters):
        if character.label is None:
            namesakes[nfc(character.name).strip()].append(index)
    result = list(characters)
    for name, versions in namesakes.items():
        own_files = [nfc(files[index]).replace("\\", "/") for index in versions]
        # The very same character twice is a slip, and is left to collide.
        if len({(repr(characters[index]), files[index]) for index in versions}) < 2:
            continue
        taken = {nfc(each.known_as) for index, each in enumerate(result) if index not in versions}
        for index, label in zip(versions, _labels(name, own_files, taken), strict=True):
            result[index] = replace(characters[index], label=label)
    return result


def _labels(name: str, files: list[str], taken: set[str]) -> list[str]:
    """The shortest forms of the files' names that tell all apart. A version with no file is numbered."""
    numbered = [f"{name}-{number}" for number in range(1, len(files) + 1)]
    forms = [_forms_of(file) if file else (label,) * 3 for file, label in zip(files, numbered, strict=True)]
    for labels in zip(*forms, strict=True):
        if len(set(labels) - taken) == len(labels):
            return list(labels)
    return numbered


def _forms_of(file: str) -> tuple[str, ...]:
    path = PurePosixPath(file)
    return path.stem, str(path.parent / path.stem), str(path)
