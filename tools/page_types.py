"""Writes the page's types.d.ts from the structs that Python sends it. Run by `make page-types`."""

import json
from collections.abc import Iterator
from pathlib import Path

from msgspec import inspect

from serifu.page.blind import BlindChoice, ChoosingView
from serifu.page.comparisons import ComparisonView
from serifu.page.grounds import Texts
from serifu.page.languages import Setup
from serifu.page.runs import RunView
from serifu.page.samples import BlindAnswer, SampleView
from serifu.page.serving import LibraryView, Receipt, RefusalBody, Revisions, Submission
from serifu.page.workbench import CaseRows, ChatView, Editing, EditorView, NewChat, Saved, WorkbenchView

FILE = Path(__file__).parent.parent / "src/serifu/page/scripts/types.d.ts"
OPENING = "// Generated from the Python structs by `make page-types`. The scripts' own types are in own_types.d.ts.\n"
# Whatever these hold is written too.
SENT = (
    Setup,
    RunView,
    ComparisonView,
    ChoosingView,
    BlindChoice,
    LibraryView,
    Revisions,
    Submission,
    Receipt,
    RefusalBody,
    Texts,
    SampleView,
    BlindAnswer,
    WorkbenchView,
    NewChat,
    ChatView,
    CaseRows,
    Editing,
    EditorView,
    Saved,
)
PLAIN_TYPES = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


class Declarations:
    def __init__(self) -> None:
        self.structs: dict[str, inspect.StructType] = {}

    def text(self) -> str:
        interfaces = []
        while len(interfaces) < len(self.structs):  # Writing one may bring in more.
            name, struct = list(self.structs.items())[len(interfaces)]
            interfaces.append(f"interface {name} {{\n{''.join(self.fields(struct))}}}\n")
        return "\n".join([OPENING, *sorted(interfaces)])

    def fields(self, struct: inspect.StructType) -> Iterator[str]:
        for field in struct.fields:
            may_be_left_out = struct.cls.__struct_config__.omit_defaults and not field.required
            choices = self.choices(field.type)
            if may_be_left_out and field.default is None:
                choices = [choice for choice in choices if choice != "null"]
            yield f"  {field.encode_name}{'?' if may_be_left_out else ''}: {' | '.join(choices)};\n"

    def written(self, kind: inspect.Type) -> str:
        return " | ".join(self.choices(kind))

    def choices(self, kind: inspect.Type) -> list[str]:
        match kind:
            case inspect.Metadata():
                return self.choices(kind.type)
            case inspect.UnionType():
                return [choice for each in kind.types for choice in self.choices(each)]
            case inspect.LiteralType():
                return [json.dumps(value) for value in kind.values]
            case inspect.StructType():
                return [self.named(kind)]
            case inspect.TupleType():
                return [f"[{', '.join(map(self.written, kind.item_types))}]"]
            case inspect.NamedTupleType():
                return [f"[{', '.join(self.written(field.type) for field in kind.fields)}]"]
            case inspect.CollectionType():
                item = self.written(kind.item_type)
                return [f"({item})[]" if len(self.choices(kind.item_type)) > 1 else f"{item}[]"]
            case inspect.DictType():
                return [f"Record<{self.written(kind.key_type)}, {self.written(kind.value_type)}>"]
        return [PLAIN_TYPES[type(kind)]]

    def named(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__.removesuffix("View")
        if self.structs.setdefault(name, struct).cls is not struct.cls:
            raise ValueError(f"two structs would both be {name} in the scripts; rename one")
        return name


def declarations() -> str:
    found = Declarations()
    for struct in inspect.multi_type_info(SENT):
        found.written(struct)
    return found.text()


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
