"""The real command, serving on the loopback address, and plain HTTP clients for it."""

import json
import signal
import subprocess
import sys
import threading
import time
from http.cookiejar import DefaultCookiePolicy
from urllib.parse import urlsplit

import requests

from tests.cli.machine.commands import NARRATOR, environment

# Generous, for a busy machine.
PATIENCE_SECONDS = 90


def until(condition, what="it"):
    """Returns the first true result."""
    due = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < due, f"waited in vain for {what}"
        time.sleep(0.02)
    return result


class Served:
    def __init__(self, folder, *arguments, narrator=NARRATOR, hurried=False, evening=False, **options):
        """A `hurried` game, which must be typed, skips its waits and keeps each window open for every tap."""
        program = (
            [sys.executable, "-m", "tests.ui.web.whole_evening" if evening else "tests.ui.hurried"]
            if hurried
            else [narrator]
        )
        command = [*program, *map(str, arguments), "--listen", "127.0.0.1:0", "--json"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(
            command, text=True, **{"env": environment(folder), **pipes, **options}
        )
        self.lines = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.http = requests.Session()
        self.http.trust_env = False
        # It stands for many phones.
        self.http.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        until(lambda: self.of("listening") or self.process.poll() is not None, "the server")
        assert self.of("listening"), self.process.stderr.read()
        (listening,) = self.of("listening")
        self.table, self.join = listening["table"], listening.get("join")
        parts = urlsplit(self.table)
        self.root, self.port, self.key = f"http://{parts.netloc}", parts.port, parts.query.split("=")[1]
        self.code = self.join and self.join.split("=")[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        for line in self.lines[-30:]:
            print(*line.values())

    def kill(self):
        """Returns what it wrote as errors."""
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        self._reader.join()
        self.http.close()
        return self.process.stderr.read()

    def of(self, kind):
        return [line for line in self.lines if line["type"] == kind]

    def told(self, cue):
        return [line["text"] for line in self.of("say") if line["cue"] == cue]

    @property
    def question(self):
        """The one that is open, if any."""
        last = next((line for line in self.lines[::-1] if line["type"] in ("ask", "answer", "wait")), None)
        return last if last and last["type"] == "ask" else None

    def asked(self, cue):
        return until(lambda: (ask := self.question) and ask["cue"] == cue and ask, cue)

    def type(self, words):
        print(words, file=self.process.stdin, flush=True)

    def answer(self, cue, words):
        ask = self.asked(cue)
        self.type(words)
        until(lambda: self.question is not ask, f"{words!r} to be taken")

    def post(self, place, headers=None, **form):
        url = place if "://" in place else self.root + place
        return self.http.post(url, form, headers=headers, allow_redirects=False, timeout=PATIENCE_SECONDS)

    def get(self, place, headers=None):
        url = place if "://" in place else self.root + place
        return self.http.get(url, headers=headers, timeout=PATIENCE_SECONDS)

    def seat(self, name):
        """Joins, and returns the path of the seat's page."""
        until(lambda: self.told("phones.join_at"), "joining to open")
        joined = self.post("/", code=self.code, name=name)
        assert joined.status_code == 303, joined.text
        return joined.headers["Location"]

    def _read(self):
        for line in self.process.stdout:
            self.lines.append(json.loads(line))
