"""Benchmarks of the server under load, over loopback, beside an empty FastAPI route."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter

import inputs
from bench import Bench
from measure import BIN, Job, Row, require_same, run

CLIENTS, ROUNDS = 32, 3
_MOST_SECONDS = 30  # for one round
_SLOW_PATH = "/api/make-board?min_words=1200&n=100"
_EMPTY_SERVER = """
import asyncio, socket, fastapi, hypercorn.asyncio
app = fastapi.FastAPI()
@app.get("/api/ladder")
async def empty():
    return {}
listener = socket.socket(proto=socket.IPPROTO_TCP)
listener.bind(("127.0.0.1", 0))
listener.listen()
print("http://127.0.0.1:%d" % listener.getsockname()[1], flush=True)
settings = {"bind": [f"fd://{listener.detach()}"], "loglevel": "ERROR", "keep_alive_max_requests": 10**9}
asyncio.run(hypercorn.asyncio.serve(app, hypercorn.Config.from_mapping(settings)))
"""


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) * 1024 / 1e6


@dataclass(frozen=True)
class Load:
    rate: float  # answers a second
    p99: float  # milliseconds
    answers: list[object]


def serve(bench: Bench, count: int = 10_000) -> Iterator[Row]:
    """Measure the server's speed and memory under load.

    Each round asks `count` ladders that no other has asked. The first starts with nothing cached.
    """
    pairs = list(dict.fromkeys(inputs.pairs(bench.words, (ROUNDS + 2) * count)))
    *rounds, crowded = (pairs[n * count : (n + 1) * count] for n in range(ROUNDS + 1))
    with (
        started(BIN / "wl-query", "serve", "--port", "0", "--db", "words.db") as ours,
        started(sys.executable, "-c", _EMPTY_SERVER) as empty,
    ):
        _load(empty, rounds[0][:CLIENTS])  # it prints its address a moment before it is ready
        loads, empty_rates, sizes = [], [], []
        for asked in rounds:  # they take turns, so that a change in the machine's load falls on both
            empty_rates.append(_load(empty, asked[: count // 2]).rate)
            loads.append(_checked_load(ours, asked))
            sizes.append(ours.megabytes())
        beside_slow = _checked_load(ours, crowded[: count // 3], slow=2)

    rate, empty_rate = median(load.rate for load in loads), median(empty_rates)
    work = f"{count:,} ladders from {CLIENTS} clients, time per request / an empty FastAPI route"
    ours_ms, empty_ms, cold_ms = 1000 / rate, 1000 / empty_rate, 1000 / loads[0].rate
    measured = f"{ours_ms:.3g} ms / {empty_ms:.3g} ms; {cold_ms:.3g} ms from a cold start"
    yield Row(work, measured, ours_ms / empty_ms, "at most 3", ours_ms <= 3 * empty_ms)

    p99 = median(load.p99 for load in loads)
    work = "99th percentile, with two slow requests running / without"
    yield Row(work, f"{beside_slow.p99:.0f} ms / {p99:.0f} ms", beside_slow.p99 / p99, "none", True)

    *_, before, last = sizes
    work = "server's memory after each round, the last / the one before"
    measured = ", ".join(f"{size:.0f}" for size in sizes) + " MB"
    yield Row(work, measured, last / before, "at most 1.05", last / before <= 1.05)


@contextmanager
def started(*command: object) -> Iterator[Server]:
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(int(process.stdout.readline().rpartition(":")[2]), process.pid)
        finally:
            process.terminate()


def _checked_load(server: Server, pairs: Sequence[str], slow: int = 0) -> Load:
    load = _load(server, pairs, slow)
    printed = run(Job(["wl-query", "ladder", "--batch", "-", "--json"], inputs.write("pairs.txt", pairs)))
    require_same("served ladders", load.answers, list(map(json.loads, printed.output.splitlines())))
    return load


def _load(server: Server, pairs: Sequence[str], slow: int = 0) -> Load:
    paths = ["/api/ladder?start={}&end={}".format(*pair.split()) for pair in pairs]
    return asyncio.run(asyncio.wait_for(_ask_all(server.port, paths, slow), _MOST_SECONDS))


async def _ask_all(port: int, paths: Sequence[str], slow: int) -> Load:
    waiting, bodies, waits = iter(paths), {}, []

    async def client() -> None:
        connection = await _Connection.to(port)
        for path in waiting:
            asked = perf_counter()
            status, bodies[path] = await connection.get(path)
            waits.append(perf_counter() - asked)
            if status != 200:
                sys.exit(f"{path} got status {status}: {bodies[path].decode()}")
        connection.close()

    async def slow_client() -> None:
        """Keep a slow request running, by asking again whenever the server gives up."""
        connection = await _Connection.to(port)
        try:
            for _ in range(_MOST_SECONDS):
                status, _ = await connection.get(_SLOW_PATH)
                if status != 503:
                    sys.exit(f"{_SLOW_PATH} got status {status}, so it is not slow.")
        finally:
            connection.close()

    slow_clients = [asyncio.create_task(slow_client()) for _ in range(slow)]
    began = perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    seconds = perf_counter() - began
    for task in slow_clients:
        if not task.cancel():
            sys.exit("The slow requests ended too soon.")
    p99 = 1000 * quantiles(waits, n=100)[-1]
    return Load(len(paths) / seconds, p99, [json.loads(bodies[path]) for path in paths])


@dataclass(frozen=True)
class _Connection:
    """A minimal HTTP client. A library's would take longer than the server that it measures."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    @classmethod
    async def to(cls, port: int) -> "_Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def get(self, path: str) -> tuple[int, bytes]:
        self.writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        _, status, *_ = head.split()
        length, *_ = head.partition(b"content-length:")[2].split()
        return int(status), await self.reader.readexactly(int(length))

    def close(self) -> None:
        self.writer.close()
