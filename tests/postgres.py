"""A throwaway PostgreSQL on loopback, in a folder of its own."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from scripts.tools import NO_POSTGRES, find_postgres
from tilehouse.store.database import open_database

# Whatever a host might have chosen, so that nothing can lean on the usual defaults.
_AWKWARD = {
    "timezone": "Pacific/Auckland",
    "default_transaction_isolation": "serializable",
    "synchronous_commit": "off",
}


class Cluster:
    """Unless it is `durable`, it leaves flushing to the system, which outlives a test's crash."""

    def __init__(self, durable=False):
        self._programs = find_postgres()
        assert self._programs, NO_POSTGRES
        self._settings = {"fsync": "on" if durable else "off", **_AWKWARD}
        self._password = secrets.token_hex(12)
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        self._ready = None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="tilehouse-postgres-"))
        (self._folder / "password").write_text(self._password)
        if self._user:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, self._user)
        options = "--username tilehouse --pwfile password --auth md5 --no-sync --encoding UTF8"
        order = "--locale C --locale-provider icu --icu-locale en-u-ka-shifted"
        self._run("initdb", *options.split(), *order.split())
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        place = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        with (self._folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{key} = '{it}'\n" for key, it in (self._settings | place).items())
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--log", "log", "--timeout", "120")

    def crash(self):
        """Stop with no checkpoint, so that the next start must recover."""
        self._run("pg_ctl", "stop", "--mode", "immediate")

    def processes(self):
        pid = (self._folder / "data" / "postmaster.pid").read_text().split()[0]
        return [psutil.Process(int(pid)), *psutil.Process(int(pid)).children()]

    def url(self, name):
        return f"postgresql://tilehouse:{self._password}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def empty(self, options=""):
        name = f"test_{secrets.token_hex(6)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def migrated(self):
        if not self._ready:
            self._ready = self.empty()
            open_database(self._ready).dispose()
        url = self.empty(f"TEMPLATE {name_in(self._ready)}")
        with psycopg.connect(url) as connection:
            connection.execute("UPDATE site SET id = %s", [secrets.token_hex(6)])
        return url

    def drop(self, url):
        self.execute(f"DROP DATABASE {name_in(url)} WITH (FORCE)")

    def _run(self, program, *options):
        command = [self._programs / program, "--pgdata", "data", *options]
        with tempfile.TemporaryFile("w+") as said:  # the server would hold a pipe open
            how = {"cwd": self._folder, "user": self._user, "stdout": said, "stderr": said}
            failed = subprocess.call(command, **how)
            said.seek(0)
            assert not failed, said.read()


def name_in(url):
    return url.rpartition("/")[2]
