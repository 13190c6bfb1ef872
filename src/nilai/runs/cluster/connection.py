"""A Dask client, for a cluster that exists or for processes that are started here."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.util import find_spec
from typing import Any

from nilai.errors import StopRun, UsageError, describe

MAX_WORKERS = 256
_CONNECT_SECONDS = 10


def check_cluster(address: str | None, workers: int | None) -> None:
    if address and workers:
        raise UsageError("Give either --cluster or --workers.")
    if workers and workers > MAX_WORKERS:
        raise UsageError(f"--workers takes at most {MAX_WORKERS}. For more, start a Dask cluster and pass --cluster.")
    if find_spec("distributed") is None:
        raise UsageError("--workers and --cluster need Dask. Install nilai with the 'cluster' extra.")


@asynccontextmanager
async def connect(address: str | None, workers: int | None) -> AsyncIterator[Any]:
    import dask.config
    import distributed

    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # A lost worker is handled, and is not news.
    async with AsyncExitStack() as opened:
        cluster: Any = address
        if workers:
            # Without these, Dask forbids child processes and limits numeric libraries to one thread.
            opened.enter_context(dask.config.set({"distributed.worker.daemon": False, _PRESET_VARIABLES: {}}))
            cluster = await opened.enter_async_context(_local_cluster(workers))
        try:
            client = distributed.Client(cluster, asynchronous=True, set_as_default=False, timeout=_CONNECT_SECONDS)
            opened.push_async_callback(client.close)  # Also if it fails to start.
            await client
        except (OSError, ValueError, TypeError) as error:
            raise StopRun(f"Cannot reach a Dask scheduler at {address}: {describe(error)}") from None
        yield client


_PRESET_VARIABLES = "distributed.nanny.pre-spawn-environ"


def _local_cluster(workers: int) -> Any:
    from distributed import LocalCluster

    cores = os.environ.get("NILAI_JUDGE_THREADS") or str(max(1, (os.cpu_count() or 1) // workers))
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        memory_limit=0,
        host="127.0.0.1",
        # A scheduler runs any code that reaches it, so other users of this machine are kept out with throwaway keys.
        security=True,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.CRITICAL,
        env={"NILAI_JUDGE_THREADS": cores},
        asynchronous=True,
    )
