"""The sources that a model's API says it used. They come as plain data, since an odd one must not cost the reply."""

from collections.abc import Iterator, Sequence

from serifu.model.conversation import Source

# By preference: a path or an address says more than a title, and a title more than a service's own id.
_IDS = ("filepath", "filename", "url", "source", "document_name", "document_title", "title", "file_id")
_TEXTS = ("content", "text", "cited_text")


def cited_in(citations: object) -> Iterator[Source]:
    """From a list of OpenAI's annotations or search results, Azure's or Anthropic's citations, or Dify's resources."""
    for citation in citations if isinstance(citations, list) else ():
        if not isinstance(citation, dict) or citation.get("type") == "file_path":  # That is a file that the bot made.
            continue
        inner = citation.get("url_citation")
        fields = inner if isinstance(inner, dict) else citation
        source = Source(id=_first_text(fields, _IDS), text=_first_text(fields, _TEXTS))
        if source.id or source.text:
            yield source


def _first_text(fields: dict[str, object], keys: Sequence[str]) -> str:
    return next((value for value in map(fields.get, keys) if isinstance(value, str) and value.strip()), "")
