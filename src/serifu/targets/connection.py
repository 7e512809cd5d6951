"""The way to a server: which proxy it goes through, and what it means when it fails."""

import errno
import ssl
import urllib.request
from ipaddress import ip_address
from urllib.parse import urlsplit

import aiohttp

from serifu.messages import Words, message
from serifu.problems import system_cause
from serifu.targets.base import Fault

MAX_HEADER_KB = 256
# OpenSSL's codes for what only VERIFY_X509_STRICT refuses, such as a missing Authority Key Identifier.
_REFUSED_ONLY_WHEN_STRICT = range(80, 95)


def proxy_for(url: str) -> str | None:
    """Looked up once: aiohttp's trust_env would do it in a thread on every request, and read .netrc too."""
    parts = urlsplit(url)
    proxies = urllib.request.getproxies()
    scope = parts.scheme if parts.scheme in proxies else "all"
    if scope not in proxies or urllib.request.proxy_bypass(parts.netloc):
        return None
    # A browser keeps the system's proxy away from this machine. On Windows, Python would not.
    if _is_this_machine(parts.hostname or "") and scope not in urllib.request.getproxies_environment():
        return None
    proxy = proxies[scope] if "://" in proxies[scope] else f"http://{proxies[scope]}"
    if not _is_http_address(proxy):
        # The address is not shown, since it may hold a password.
        unusable = message(
            "network.unusable_proxy", variable=f"{scope.upper()}_PROXY", scheme=parts.scheme, host=parts.hostname or ""
        )
        raise Fault(unusable, "fatal")
    return proxy


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_http_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def connection_fault(error: aiohttp.ClientError | OSError) -> Fault:
    if isinstance(error, aiohttp.ClientConnectorError):
        return _not_connected(error)
    if isinstance(error, aiohttp.ClientHttpProxyError) and error.status == 407:
        return Fault(message("network.proxy_wants_password"), "fatal")
    if isinstance(error, aiohttp.ClientResponseError):
        if "Got more than" in error.message:  # aiohttp keeps no other trace of this limit.
            return Fault(message("network.header_too_large", limit=MAX_HEADER_KB), "unusable")
        return Fault(message("network.not_http", error=error.message), "transport")
    return Fault(message("network.connection_broke_off", cause=_cause_of_break(error)), "transport")


def _not_connected(error: aiohttp.ClientConnectorError) -> Fault:
    address = f"{error.host}:{error.port}"
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return Fault(_bad_certificate(address, error.certificate_error), "fatal", delivered=False)
    if isinstance(error.os_error, ssl.SSLError):
        failed = message("network.tls_failed", address=address, reason=error.os_error.reason or str(error.os_error))
        return Fault(failed, "transport", delivered=False)
    if error.errno in (errno.EMFILE, errno.ENFILE):
        return Fault(message("network.out_of_files"), "fatal", delivered=False)
    cause: Words
    if isinstance(error.os_error, ConnectionRefusedError):
        cause = message("network.connection_refused")
    elif isinstance(error, aiohttp.ClientConnectorDNSError):
        cause = message("network.unknown_host")
    else:
        cause = system_cause(error.os_error) or type(error.os_error).__name__
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        failed = message("network.cannot_reach_proxy", address=address, cause=cause)
    else:
        failed = message("network.cannot_connect", address=address, cause=cause)
    return Fault(failed, "transport", delivered=False)


def _bad_certificate(address: str, error: Exception) -> Words:
    reason = getattr(error, "verify_message", None) or str(error)
    if getattr(error, "verify_code", None) in _REFUSED_ONLY_WHEN_STRICT:
        return message("network.certificate_not_strict", address=address, reason=reason)
    if "mismatch" in reason:
        return message("network.certificate_of_another", address=address)
    if "expired" in reason or "not yet valid" in reason:
        return message("network.certificate_out_of_date", address=address)
    return message("network.certificate_not_trusted", address=address, reason=reason)


def _cause_of_break(error: Exception) -> Words:
    if isinstance(error, aiohttp.ServerDisconnectedError):
        return message("network.disconnected")
    if isinstance(error, aiohttp.ClientPayloadError):
        return message("network.body_incomplete")
    if isinstance(error, OSError) and error.errno:
        return system_cause(error)
    return str(error) or type(error).__name__
