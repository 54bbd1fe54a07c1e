"""The census on a real Dask scheduler and two worker processes."""

import contextlib
import os
import signal

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import lifeplus

SOUPS, SHARDS = 3_000, 12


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


def test_a_killed_worker_changes_nothing(client, tmp_path):
    obituary = tmp_path / "killed"

    class KillOne(WorkerPlugin):
        """Kills the first worker to begin its third shard, so the kill is in mid-run at any speed."""

        begun = 0

        def transition(self, key, start, finish, **_):
            self.begun += finish == "executing"
            if self.begun == 3:
                with contextlib.suppress(FileExistsError):
                    obituary.symlink_to(str(os.getpid()))
                    os.kill(os.getpid(), signal.SIGKILL)

    before = set(client.run(os.getpid).values())
    client.register_plugin(KillOne())
    spread = lifeplus.census(SOUPS, seed=7, client=client, shards=SHARDS)

    assert before - set(client.run(os.getpid).values()) == {int(os.readlink(obituary))}
    assert spread.soups_done == SOUPS
    assert spread.to_json() == lifeplus.census(SOUPS, seed=7, threads=1).to_json()


def test_workers_share_a_fresh_seed_even_with_few_soups(client):
    spread = lifeplus.census(5, client=client)
    assert spread == lifeplus.census(5, seed=spread.seed)
