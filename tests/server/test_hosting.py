"""What the hosting page promises: the proxy's configuration, metrics, and a graceful stop."""

import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.server_support import (
    STAND_IN_NETWORK,
    ServerProcess,
    Visitor,
    metric,
    ok,
    pushed,
    refusal,
    wait_until,
)

pytestmark = pytest.mark.slow

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.example "
    "-addext subjectAltName=IP:127.0.0.1 -out games.example.pem -keyout games.example.key"
)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(server, folder):
    """The manual's configuration, with only its ports and files changed."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    [block] = re.findall(r"```nginx\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    block = block.replace("6868", str(server.port)).replace("listen 443", f"listen 127.0.0.1:{port}")
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(
        f"{main} http {{ {scratch} {block.replace('/etc/ssl', str(folder))} }}"
    )
    subprocess.run(CERTIFICATE.split(), cwd=folder, capture_output=True, check=True)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: is_listening(port))
            yield f"https://127.0.0.1:{port}", ssl.create_default_context(cafile=folder / "games.example.pem")
        finally:
            nginx.terminate()


@pytest.mark.skipif(not shutil.which("caddy"), reason="tries our Caddyfile on a real Caddy")
def test_a_game_is_played_through_caddy_with_tls(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url, home = (
        f"https://127.0.0.1:{port}",
        dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path)),
    )
    with ServerProcess(tmp_path, "--proxy", "127.0.0.1") as server:
        site = (PAGE.parents[1] / "deploy/Caddyfile").read_text().replace("6868", str(server.port))
        on_loopback = site.replace("\ngames.example {", f"\n{url} {{\nbind 127.0.0.1\ntls internal")
        only_here = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n"
        (tmp_path / "Caddyfile").write_text(only_here + on_loopback)
        with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=os.environ | home) as caddy:
            try:
                wait_until(lambda: is_listening(port) and list(tmp_path.glob("caddy/certificates/**/*.json")))
                tls = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
                ann, bob = (Visitor(url, verify=tls, headers={"Origin": url}) for _ in range(2))
                assert ann.get("/api/session").headers["set-cookie"].endswith("; Secure")
                table = ann.host(bob)
                with bob.socket(table, ssl=tls, origin=url) as pushes:
                    assert json.loads(pushes.recv(30))["id"] == table["id"]
            finally:
                caddy.terminate()


@pytest.mark.skipif(not NGINX, reason="tries the manual's configuration on a real nginx")
def test_a_game_is_played_through_nginx_with_tls(tmp_path):
    arguments = ("--allow-host", "games.example", "--proxy", "127.0.0.1", "--log-level", "info")
    with ServerProcess(tmp_path, *arguments) as server, nginx_before(server, tmp_path) as (url, tls):
        ann = Visitor(url, verify=tls, headers={"Origin": url})
        bob = Visitor(url, transport=httpx.HTTPTransport(verify=tls, local_address=STAND_IN_NETWORK))
        assert ann.get(server.owner_link.replace(server.url, url)).headers["set-cookie"].endswith("; Secure")
        assert ok(ann.get("/api/session"))["owner"]
        table = ann.host(bob)
        with bob.socket(table, ssl=tls, origin=url) as pushes:
            thrown = ann.act(table)
            assert pushed(pushes, lambda now: now["version"] == thrown["version"])["actions"]
        bob.get("/healthz", headers={"X-Forwarded-For": "203.0.113.9"})
        assert ok(bob.get("/healthz", headers={"Host": "games.example"}))
    addresses = {json.loads(line).get("address") for line in server.log.splitlines()}
    assert addresses == {None, "127.0.0.1", STAND_IN_NETWORK}


def test_forwarded_headers_are_not_believed_unless_the_proxy_is_named(stranger):
    assert (
        "Secure"
        not in stranger.get("/api/session", headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]
    )


def test_metrics_are_for_the_owner(serve):
    server = serve()
    ann, stranger = server.owner(), server.visitor()
    assert refusal(stranger.get("/metrics")) == (403, "not_owner")
    assert refusal(stranger.get("/metrics", headers={"Authorization": "Bearer guess"})) == (403, "not_owner")
    table = ann.act(ann.create(seats={"red": "human", "blue": "human"}))
    assert metric(server, "fournests_changes_total") == 1
    lines = ann.get("/metrics").text
    assert 'fournests_request_seconds_count{route="/api/tables/{id}/actions",status="200"} 1.0' in lines
    assert table["id"] not in lines
    for name in ("write_seconds", "thinking_seconds_total", "sockets", "tables_in_memory"):
        assert f"# TYPE fournests_{name} " in lines


@pytest.mark.unix
def test_sigterm_closes_sockets_as_a_restart_and_lets_an_action_finish(own_server, serve):
    ann = Visitor(own_server.url)
    table = ann.create(seats={"red": "human", "blue": "human"})
    body = json.dumps({"version": 1, "action": {"type": "throw"}}).encode()
    with ann.socket(table) as page:
        pushed(page, bool)

        def half_before_and_half_after_the_signal():
            yield body[:5]
            ok(ann.at(own_server.url).get("/healthz"))
            own_server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed, match="1012"):
                pushed(page, "never")
            yield body[5:]

        path, headers = f"/api/tables/{table['id']}/actions", {"Content-Type": "application/json"}
        thrown = ok(ann.post(path, content=half_before_and_half_after_the_signal(), headers=headers))
    own_server.process.communicate(timeout=30)
    assert (own_server.process.returncode, own_server.log) == (0, "")
    assert serve().visitor(cookies=ann.cookies).table(table) == thrown
