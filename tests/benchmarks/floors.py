"""The least that a turn can cost: a bare echo between Python processes that take turns."""

import asyncio
import os
import queue
import signal
import socket
import struct
import tempfile
import time

import uvloop

REQUEST = bytes(12)
SECONDS = 2


def direct_floor(processes, size):
    """Microseconds for a round trip over a blocking socket."""
    response = struct.pack(">BI", 0, size) + bytes(size)
    request = struct.pack(">BI", 0, len(REQUEST)) + REQUEST
    pairs = [socket.socketpair() for _ in range(processes)]

    def client(number):
        link = pairs[number][1]
        while link.recv(16384):
            link.sendall(request)

    def one_round():
        for link, _ in pairs:
            link.sendall(response)
            link.recv(16384)

    children = _fork(processes, client)
    try:
        one_round()
        began, rounds = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - began) < SECONDS:
            one_round()
            rounds += 1
        return elapsed / rounds / processes * 1e6
    finally:
        _kill(children)


def grpc_floor(processes, size):
    """The same between grpc.aio on uvloop and grpcio. This process must not have used gRPC yet."""
    import grpc

    def client(_):
        requests = queue.SimpleQueue()
        requests.put(str(os.getpid()).encode())
        call = grpc.insecure_channel(address).stream_stream("/Echo/Play")
        for _ in call(iter(requests.get, None), wait_for_ready=True):
            requests.put(REQUEST)

    with tempfile.TemporaryDirectory() as folder:
        address = f"unix:{folder}/link"
        children = _fork(processes, client)
        try:
            return uvloop.run(_serve(address, processes, bytes(size)))
        finally:
            _kill(children)


async def _serve(address, processes, response):
    import grpc

    arrivals, done = asyncio.Queue(), asyncio.Event()

    async def play(_, context):
        await arrivals.put((int(await context.read()), context))
        await done.wait()

    async def measure(stopped):
        began, rounds = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - began) < SECONDS:
            for pid, context in clients:
                await context.write(response)
                if stopped:
                    os.kill(pid, signal.SIGCONT)
                await context.read()
                if stopped:
                    os.kill(pid, signal.SIGSTOP)
            rounds += 1
        return elapsed / rounds / processes * 1e6

    server = grpc.aio.server()
    methods = {"Play": grpc.stream_stream_rpc_method_handler(play)}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("Echo", methods)])
    server.add_insecure_port(address)
    await server.start()
    clients = [await arrivals.get() for _ in range(processes)]
    # Idle clients burn CPU time, so with many of them it is faster to stop each between its turns.
    best = min(await measure(stopped=False), await measure(stopped=True))
    done.set()
    await server.stop(0)
    return best


def _fork(count, work):
    children = []
    for number in range(count):
        if (pid := os.fork()) == 0:
            try:
                work(number)
            finally:
                os._exit(0)
        children.append(pid)
    return children


def _kill(children):
    for pid in children:
        os.kill(pid, signal.SIGKILL)
    for pid in children:
        os.waitpid(pid, 0)
