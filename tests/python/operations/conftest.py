"""Real PostgreSQL and replicas on loopback. `make test` puts the programs on PATH."""

import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack

import httpx
import pytest


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    # PostgreSQL refuses to run as root.
    NOT_ROOT = ("bwrap", "--dev-bind", "/", "/", "--unshare-user", "--uid", "1000")

    def __init__(self, folder):
        self.folder, self.port = folder / "data", free_port()
        self.prefix = self.NOT_ROOT if os.geteuid() == 0 else []
        self.run("initdb", "--username=gym", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")
        self.start()

    def run(self, *command):
        environment = {**os.environ, "PGDATA": str(self.folder)}
        subprocess.run([*self.prefix, *command], env=environment, check=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self.run("pg_ctl", "start", "--log", self.folder / "log", "--options", options)

    def crash(self):
        """Stops it with no checkpoint, so that it has to recover."""
        pid_file = self.folder / "postmaster.pid"
        os.kill(int(pid_file.read_text().split()[0]), signal.SIGQUIT)
        wait_until(lambda: not pid_file.exists())

    def new_database(self, name):
        self.run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=gym", name)
        return f"postgres://gym@127.0.0.1:{self.port}/{name}"


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    server = Postgres(tmp_path_factory.mktemp("postgres"))
    yield server
    server.crash()


@pytest.fixture
def database(postgres, tmp_path):
    return postgres.new_database(tmp_path.name)


@pytest.fixture
def replica(binary, tmp_path):
    """Starts a server, and gives a client of it that has the `process`."""
    with ExitStack() as stack:

        def start(database, prefix=()):
            log = stack.enter_context((tmp_path / f"log-{free_port()}").open("a+"))
            command = [*prefix, binary, "serve", "--port", "0", "--use", "lexical"]
            environment = {**os.environ, "DATABASE_URL": str(database), "ADMIN_TOKEN": "sesame"}
            process = stack.enter_context(subprocess.Popen(command, env=environment, stderr=log))
            stack.callback(process.kill)

            def said():
                log.seek(0)
                text = log.read()
                assert process.poll() is None, text
                return text.partition("listening on ")[2].partition("\n")

            wait_until(lambda: said()[1])
            headers = {"authorization": "Bearer sesame"}
            client = httpx.Client(base_url=said()[0], headers=headers, timeout=60)
            client.process = process
            return stack.enter_context(client)

        yield start


@pytest.fixture
def nginx(tmp_path, request):
    """Starts the shipped configuration in front of two servers, and gives its address."""

    def start(first, second):
        port, root = free_port(), request.config.rootpath
        text = (root / "deploy/nginx.conf").read_text()
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
        for shipped, here in [
            ("gym-1:7860", first.base_url.netloc.decode()),
            ("gym-2:7860", second.base_url.netloc.decode()),
            ("listen 7860", f"listen 127.0.0.1:{port}"),
            ("http {", "http {" + scratch),
        ]:
            assert shipped in text
            text = text.replace(shipped, here)
        (tmp_path / "nginx.conf").write_text(text)
        settings = f"daemon off; master_process off; pid {tmp_path}/nginx.pid; error_log stderr;"
        # As root it looks for the group `nobody`, which Debian lacks.
        settings += "user root;" if os.geteuid() == 0 else ""
        command = ["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf", "-g", settings]
        process = subprocess.Popen(command)
        request.addfinalizer(lambda: (process.kill(), process.wait()))

        def listens():
            assert process.poll() is None
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_until(listens)
        return f"http://127.0.0.1:{port}"

    return start
