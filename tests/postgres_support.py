"""A real PostgreSQL of the tests' own, which listens on a socket in a private folder, or on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
ACCOUNT = "nobody" if IS_ROOT else None
"""PostgreSQL refuses to run as root."""


def programs():
    if initdb := shutil.which("initdb"):
        return Path(initdb).parent
    assert shutil.which("pg_config"), "These tests need PostgreSQL, which ./check installs."
    return Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())


class Postgres:
    def __init__(self, *, tcp=False):
        self._port = None
        if tcp:
            with socket.create_server(("127.0.0.1", 0)) as free:
                self._port = free.getsockname()[1]
        # Every account on the machine can reach a port.
        self._password = secrets.token_hex(16)

    def __enter__(self):
        self._folder, self._numbers = Path(tempfile.mkdtemp(prefix="fournests-pg-")), count()
        if ACCOUNT:
            shutil.chown(self._folder, ACCOUNT)
        (self._folder / "password").write_text(self._password)
        access = (
            "--username=fournests",
            "--pwfile=password",
            "--auth-local=trust",
            "--auth-host=scram-sha-256",
        )
        self._run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        options = f"-c listen_addresses='' -c unix_socket_directories='{self._folder}'"
        if self._port:
            options = f"-c listen_addresses=127.0.0.1 -c port={self._port} -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self):
        """Stops it with no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, options=""):
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, name):
        if self._port:
            return f"postgresql://fournests:{self._password}@127.0.0.1:{self._port}/{name}"
        return f"postgresql://fournests@/{name}?host={self._folder}"

    def _run(self, program, *arguments):
        command = [programs() / program, f"--pgdata={self._folder / 'data'}", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=ACCOUNT, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
