"""Where Azure OpenAI differs: the header of its keys, and the place of its Responses API."""

import re
from urllib.parse import unquote, urlsplit, urlunsplit

from serifu.targets.network import endpoint

# The public, US government and Chinese clouds, and API Management in each.
_HOST = re.compile(r"\.(?:azure\.(?:com|us|cn)|azure-api\.(?:net|us|cn)|api\.cognitive\.microsoft\.(?:com|us))\Z")
_DEPLOYMENT = re.compile("(?<=/openai)/deployments/([^/]+)")


def key_headers(base_url: str, key: str | None) -> dict[str, str]:
    """Azure takes its own keys in api-key, and only Entra tokens as a bearer."""
    if not key:
        return {}
    is_entra_token = key.startswith("eyJ")
    return {"api-key": key} if _is_azure(base_url) and not is_entra_token else {"Authorization": f"Bearer {key}"}


def deployment_in(base_url: str) -> str | None:
    found = _DEPLOYMENT.search(urlsplit(base_url).path)
    return unquote(found[1]) if found else None


def responses_url(base_url: str) -> str:
    """Azure has this API beside its deployments, not under each of them."""
    parts = urlsplit(base_url)
    path = _DEPLOYMENT.sub("", parts.path).rstrip("/")
    if _is_azure(base_url):
        path = path or "/openai"
        if path.endswith("/openai") and "api-version=" not in parts.query:
            path += "/v1"
    return endpoint(urlunsplit(parts._replace(path=path)), "/responses")


def _is_azure(base_url: str) -> bool:
    parts = urlsplit(base_url)
    has_its_version = "/openai" in parts.path and "api-version=" in parts.query
    return has_its_version or bool(deployment_in(base_url) or _HOST.search(parts.hostname or ""))
