"""What serving phones costs, and how soon they see an update. Linux only.

tests/speech/virtual-room.sh .venv/bin/python -m bench.phones
"""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import patch

from websockets.sync.client import connect

from narrator.ui.web.sockets import PULSE
from tests.cli.command import front_end
from tests.ui.web.served import Served, until

PHONES = 30
UPDATES = 40


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 10**6


def seated(stack, served, count):
    seats = [served.seat(f"Guest {number}") for number in range(count)]
    links = (f"ws://127.0.0.1:{served.port}{seat}/live" for seat in seats)
    return [stack.enter_context(connect(link, proxy=None, max_queue=None)) for link in links]


def drain(phone):
    with suppress(TimeoutError):
        while True:
            phone.recv(0.3)


def arrival(phone):
    while phone.recv(5) == PULSE:
        pass
    return time.monotonic()


def updates_and_memory(folder):
    game = f"play werewolf --players {PHONES}"
    with front_end(game) as plain:
        plain.next_ask()
        without = megabytes(plain.process)
        has_server = "aiohttp" in Path(f"/proc/{plain.process.pid}/maps").read_text()
    with ExitStack() as stack:
        served = stack.enter_context(Served(folder, *game.split(), "--secrets", "phones", "--text"))
        phones = seated(stack, served, PHONES)
        to_the_discussion(served)
        pool, slowest = stack.enter_context(ThreadPoolExecutor(PHONES)), []
        for update in range(UPDATES):
            list(pool.map(drain, phones))
            arrivals, sent = pool.map(arrival, phones), time.monotonic()
            served.type("continue" if update % 2 else "pause")
            slowest.append(1000 * (max(arrivals) - sent))
        median, worst = statistics.median(slowest), max(slowest)
        print(f"From a command to the last of {PHONES} phones: median {median:.0f} ms, worst {worst:.0f} ms")
        print(f"Memory: {without:.0f} MB with no pages, {megabytes(served.process):.0f} MB with them")
        print(f"With no pages, the server is {'' if has_server else 'not '}loaded")
        served.lines.clear()


def to_the_discussion(served):
    while not served.told("talk.discussion"):
        if (ask := served.question) and ask["to"] == "all":
            served.answer(ask["cue"], "no" if "no" in ask["choices"] else "done")
        time.sleep(0.1)


def night(folder):
    """With the real voice, in a first game's first night with choices."""
    rules = ("--rule", "night=together", "--rule", "first_night=live")
    with ExitStack() as stack:
        served = stack.enter_context(
            Served(folder, "play", "classic", "--players", 9, "--secrets", "phones", *rules)
        )
        seated(stack, served, 9)
        while not served.told("together.falls"):
            if (ask := served.question) and ask["to"] == "all":
                served.answer(ask["cue"], "no" if "no" in ask["choices"] else "done")
            time.sleep(0.02)
        dusk = time.monotonic()
        until(lambda: served.told("day.breaks"), "dawn")
        print(f"A classic night together: {time.monotonic() - dusk:.0f} s")
        served.lines.clear()


def main():
    for measure in (updates_and_memory, night):
        with tempfile.TemporaryDirectory() as folder, patch.dict("os.environ", NARRATOR_HOME=folder):
            measure(Path(folder))


if __name__ == "__main__":
    main()
