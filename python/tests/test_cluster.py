"""The census on a real Dask scheduler and two worker processes."""

import os
import signal

import pytest
from distributed import Client, LocalCluster

import lifeplus

SOUPS, SHARDS = 6_000, 30


@pytest.fixture
def client(tmp_path):
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path),
        ) as cluster,
        Client(cluster) as client,
    ):
        client.wait_for_workers(2)
        yield client


def test_a_killed_worker_changes_nothing(client):
    process_ids, killed = client.run(os.getpid), []

    def kill_a_busy_worker(fraction):
        if not killed and fraction >= 0.1:
            busy = [worker for worker, tasks in client.processing().items() if tasks]
            os.kill(process_ids[busy[0]], signal.SIGKILL)
            killed.append((busy[0], fraction))

    spread = lifeplus.census(SOUPS, seed=7, client=client, shards=SHARDS, progress=kill_a_busy_worker)

    [(worker, fraction)] = killed
    assert fraction < 1
    assert worker not in client.nthreads()
    assert spread.soups_done == SOUPS
    assert spread.to_json() == lifeplus.census(SOUPS, seed=7, threads=1).to_json()


def test_workers_share_a_fresh_seed_even_with_few_soups(client):
    spread = lifeplus.census(5, client=client)
    assert spread == lifeplus.census(5, seed=spread.seed)
