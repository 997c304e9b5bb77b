"""A Dask scheduler or, given a scheduler's address, a worker. It prints its address, and lasts until its input ends."""

import asyncio
import os
import sys

import distributed

LOOPBACK = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


async def serve(*scheduler):
    distributed.utils._get_ip = lambda *_, **__: "127.0.0.1"  # Dask finds its own address by aiming a socket outside
    if scheduler:
        node = await distributed.Worker(*scheduler, nthreads=1, **LOOPBACK)
    else:
        node = await distributed.Scheduler(port=0, **LOOPBACK)
    print(node.address, flush=True)
    await asyncio.to_thread(sys.stdin.read)
    os._exit(0)


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
