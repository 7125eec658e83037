"""A real Dask scheduler and real workers, each a process of ours on loopback."""

import json
import os
import socket
import subprocess
import sys

import numpy as np
import pytest
from distributed import Client

from fournests import PlayerError, Rules, WorkerError, lab
from fournests.compiled import machine_code
from fournests.lab.training.optimiser import Optimiser
from fournests.lab.training.plan import Plan
from fournests.lab.training.trainer import Trainer
from fournests.players.network.file import Network
from fournests.simulate import cluster as cluster_module
from fournests.simulate.series import play_series
from tests.lab_support import OWN_PLAYERS, eventually, untimed

pytestmark = pytest.mark.slow

SHORT = Rules.preset(pawn_count=2, head_start=1)
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes, self.workers = folder, [], []

    def start(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self._dask("scheduler", "--port", "0", "--scheduler-file", file)
        eventually(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def have_workers(self, count):
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        for _ in range(count - len(self.workers)):
            self.workers.append(self._dask("worker", self.address, "--no-nanny", "--nthreads", "2"))
        with Client(self.address, set_as_default=False) as client:
            eventually(lambda: len(client.nthreads()) == count)

    def _dask(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK]
        settings = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        with (self.folder / "log.txt").open("a") as log:
            self.processes.append(subprocess.Popen(command, cwd=self.folder, env=settings, stderr=log))
        return self.processes[-1]


def kill(*processes):
    for process in processes:
        process.kill()
        process.wait()


def once_under_way(action):
    """A ``progress`` function that acts when the first games are in."""
    waiting = [action]
    return lambda so_far: so_far.games and waiting and waiting.pop()()


@pytest.fixture(scope="module")
def running_cluster(tmp_path_factory):
    machine_code(play_series)
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    (cluster.folder / "on_cluster.py").write_text(OWN_PLAYERS)
    yield cluster
    kill(*cluster.processes)


@pytest.fixture
def cluster(running_cluster, monkeypatch):
    monkeypatch.chdir(running_cluster.folder)
    if not running_cluster.processes or running_cluster.scheduler.poll() is not None:
        running_cluster.start()
    return running_cluster


@pytest.mark.sweep
def test_a_users_player_gives_the_same_result_on_workers_with_threads(cluster):
    cluster.have_workers(2)
    match = {"players": ["on_cluster:Chancy", "runner"], "rules": SHORT, "games": 150, "seed": 1}
    assert untimed(lab.arena(**match, scheduler=cluster.address)) == untimed(lab.arena(**match))


@pytest.mark.sweep
def test_a_tournament_with_a_player_that_fails_is_the_same_on_a_cluster(cluster):
    cluster.have_workers(2)
    plan = {
        "players": ["on_cluster:Chancy", "on_cluster:Raises", "runner"],
        "rules": SHORT,
        "games": 30,
        "seed": 1,
    }
    result = lab.tournament(**plan, scheduler=cluster.address)
    assert result == lab.tournament(**plan)
    assert [each.forfeits for each in result.players] == [0, 30, 0]


@pytest.mark.sweep
def test_stats_are_the_same_on_a_cluster(cluster):
    cluster.have_workers(2)
    games = {"rules": SHORT, "games": 2000, "seed": 1}
    assert untimed(lab.stats(**games, scheduler=cluster.address)) == untimed(lab.stats(**games))


def test_self_play_on_a_cluster_teaches_what_it_does_on_as_many_threads(cluster, tmp_path):
    cluster.have_workers(2)
    plan = Plan(SHORT, players=2, games=96, seed=1, house_share=0, rate=0.003, trace_decay=0.7)
    for name, workers, scheduler in (("here", 4, None), ("there", 1, cluster.address)):
        Trainer(plan, tmp_path / name, "", curve_games=2).run(workers, scheduler, lambda: None)
    here, there = (np.array(Network.load(tmp_path / name).weights) for name in ("here", "there"))
    assert abs(here - there).mean() < abs(here - Optimiser.fresh(plan.seed).weights).mean() / 10


def test_a_player_that_fails_on_a_worker_is_named(cluster):
    cluster.have_workers(2)
    with pytest.raises(PlayerError, match="on_cluster:Raises failed with"):
        lab.arena(["on_cluster:Raises", "random"], scheduler=cluster.address)


def test_ctrl_c_leaves_no_work_on_the_cluster(cluster):
    def interrupt():
        raise KeyboardInterrupt

    cluster.have_workers(2)
    with pytest.raises(KeyboardInterrupt):
        lab.arena(["random"] * 2, games=10**9, scheduler=cluster.address, progress=once_under_way(interrupt))
    with Client(cluster.address, set_as_default=False) as client:
        eventually(lambda: not any(client.processing().values()) and not client.who_has())


def test_the_result_is_the_same_when_a_worker_is_killed_in_mid_run(cluster):
    cluster.have_workers(2)
    match = {"players": ["runner", "random"], "rules": SHORT, "games": 30_000, "seed": 1}
    progress = once_under_way(lambda: kill(cluster.workers[0]))
    result = lab.arena(**match, scheduler=cluster.address, progress=progress)
    assert [worker.poll() is None for worker in cluster.workers] == [False, True]
    assert untimed(result) == untimed(lab.arena(**match))


def test_a_run_ends_with_advice_when_all_workers_vanish(cluster, monkeypatch):
    cluster.have_workers(max(sum(worker.poll() is None for worker in cluster.workers), 1))
    monkeypatch.setattr(cluster_module, "WORKER_SECONDS", 1)
    progress = once_under_way(lambda: kill(*cluster.workers))
    with pytest.raises(WorkerError, match=f"no workers.*dask worker {cluster.address}"):
        lab.arena(["random"] * 2, games=10**9, scheduler=cluster.address, progress=progress)


@pytest.mark.sweep
def test_a_run_ends_when_the_scheduler_vanishes(cluster, monkeypatch):
    def vanish():
        kill(cluster.scheduler, *cluster.workers)
        (cluster.folder / "scheduler.json").unlink()

    cluster.have_workers(max(sum(worker.poll() is None for worker in cluster.workers), 1))
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 3)
    with pytest.raises(WorkerError, match="Lost the Dask scheduler"):
        lab.arena(["random"] * 2, games=10**9, scheduler=cluster.address, progress=once_under_way(vanish))


def test_an_address_with_no_scheduler_is_reported(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(WorkerError, match="Cannot reach a Dask scheduler"):
            lab.arena(["random"] * 2, scheduler=f"127.0.0.1:{not_listening.getsockname()[1]}")
