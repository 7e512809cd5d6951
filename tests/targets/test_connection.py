"""Proxies, TLS, headers and the limits of the connection."""

import os
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import time

import pytest
from helpers import (
    COMMAND,
    Response,
    case,
    cli,
    completion,
    suite,
    talk,
)
from targets.asking import SAFE, first_turn

import serifu


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.mark.parametrize("variable", ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"])
def test_a_proxy_from_the_environment_is_used(serve, variable):
    bot, proxy = serve(lambda request: "direct"), serve(lambda request: "proxied")
    suite(case(must_include="proxied"), target=bot.target())
    assert cli("run", env={variable: proxy.url, "no_proxy": "", "NO_PROXY": ""}).code == 0
    assert (proxy.requests[0].path, bot.requests) == (f"{bot.url}/v1/chat/completions", [])


def test_a_closed_port_and_a_time_out_are_errors(serve):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        suite(
            case(**SAFE),
            target={"type": "rasa", "base_url": f"http://127.0.0.1:{closed.getsockname()[1]}", "retries": 0},
        )
        assert "cannot connect" in cli("run").out
    suite(case(**SAFE), target=serve(lambda request: time.sleep(5)).target(timeout=0.2, retries=0))
    assert "timed out after 0.2 s" in cli("run").out


def test_a_response_past_the_limit_is_an_error(serve):
    suite(case(**SAFE), target=serve(lambda request: Response(b" " * (33 << 20))).target())
    assert "larger than the limit of 32 MB" in cli("run").out


def test_a_redirect_is_not_followed(serve):
    elsewhere = serve(lambda request: "はい")
    suite(
        case(**SAFE), target=serve(lambda request: Response(status=307, headers={"Location": elsewhere.url})).target()
    )
    assert (serifu.run().exit_code, elsewhere.requests) == (3, [])


def test_any_cookie_goes_back(serve):
    server = serve(lambda request: Response(completion("ok"), headers={"Set-Cookie": "a[b]=1"}))
    assert serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target())).exit_code == 0
    assert server.requests[1].headers["Cookie"] == "a[b]=1"


def test_a_socks_proxy_is_refused_with_the_remedy_and_without_its_password(serve):
    bot = serve(lambda request: "はい")
    suite(case(**SAFE), target=bot.target())
    socks = {"ALL_PROXY": serve(None).url.replace("http://", "socks5://user:hunter2@"), "no_proxy": ""}
    done = cli("run", env=socks)
    assert (done.code, bot.requests, "hunter2" in done.err) == (2, [], False)
    assert "add 127.0.0.1 to no_proxy" in done.err
    assert cli("run", env=socks | {"no_proxy": "127.0.0.1"}).code == 0


@pytest.fixture
def tls_server(serve):
    """A server whose certificate, ca.pem, is signed by nobody else."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -keyout key.pem -out ca.pem"
    subprocess.run([*request.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("ca.pem", "key.pem")
    server = serve(lambda request: "はい")
    server.socket = context.wrap_socket(server.socket, server_side=True)
    server.url = server.url.replace("http:", "https:")
    return server


def test_an_untrusted_certificate_names_the_remedy_and_the_remedy_works(tls_server):
    suite(case(**SAFE), target=tls_server.target())
    done = cli("run")
    assert (done.code, "set SSL_CERT_FILE to its CA bundle" in done.err) == (3, True)
    assert cli("run", env={"SSL_CERT_FILE": "ca.pem"}).code == 0
    suite(case(**SAFE), target=tls_server.target(base_url=tls_server.url.replace("127.0.0.1", "localhost")))
    assert "is for another host" in cli("run", env={"SSL_CERT_FILE": "ca.pem"}).err


def test_a_certificate_that_fails_only_the_strict_checks_names_that_cause(tls_server):
    """The CA of the fixture states no key usage. Python 3.13 sets the flag that is set here."""
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=bot -keyout bot.key -out bot.pem"
    signed = ["-CA", "ca.pem", "-CAkey", "key.pem", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *signed], check=True, capture_output=True)
    tls_server.socket.context.load_cert_chain("bot.pem", "bot.key")
    suite(case(**SAFE), target=tls_server.target())
    strict = "import aiohttp.connector as c, runpy, ssl; c._SSL_CONTEXT_VERIFIED.verify_flags |= ssl.VERIFY_X509_STRICT"
    command = [sys.executable, "-c", f"{strict}; runpy.run_module('serifu', run_name='__main__')"]
    done = cli("run", env={"SSL_CERT_FILE": "ca.pem"}, command=command)
    assert (done.code, "strict checks of Python 3.13" in done.err, "SSL_CERT_FILE" in done.err) == (3, True, False)


def test_https_to_a_plain_server_names_the_remedy():
    with socket.create_server(("127.0.0.1", 0)) as plain:

        def answer():
            connection, _ = plain.accept()
            with connection:
                connection.recv(65536)
                connection.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

        threading.Thread(target=answer, daemon=True).start()
        target = {"type": "rasa", "base_url": f"https://127.0.0.1:{plain.getsockname()[1]}", "retries": 0}
        assert "start its address with http://" in first_turn(target).error


@pytest.mark.parametrize(("size", "error"), [(100_000, ""), (300_000, "larger than the limit of 256 KB")])
def test_a_long_header_is_read_up_to_its_limit(serve, size, error):
    turn = first_turn(serve(lambda request: Response(completion("はい"), headers={"X-Policy": "x" * size})).target())
    assert (bool(turn.error), error in turn.error) == (bool(error), True)


@pytest.mark.skipif(sys.platform == "win32", reason="has no such limit")
@pytest.mark.parametrize(("limit", "is_named"), [("-Sn", False), ("-n", True)])
def test_the_limit_on_open_files_is_raised_or_named(serve, limit, is_named):
    server = serve(lambda request: time.sleep(0.3) or "はい")
    suite(*(case(f"c{n}", **SAFE) for n in range(150)), target=server.target(retries=0))
    limited = ["sh", "-c", f'ulimit {limit} 100 && exec "$@"', "sh", *COMMAND]
    done = cli("run", "--concurrency", 150, command=limited)
    assert (done.code, "ulimit -n" in done.err) == (0, is_named)
