"""The tournament gives the same results wherever it runs."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import LocalCluster

from examples.tournament import ENTRANTS, heat, standings, tournament, workers
from tests.examples.running import complaint_of, output_of

SEEDS = range(11)  # One more than a task holds.


@pytest.fixture(scope="module")
def serial():
    return {name: heat(name, SEEDS) for name in ENTRANTS}


def test_the_standings_go_by_score(serial):
    _, *rows = standings(serial).splitlines()
    assert [row.split()[0] for row in rows] == ["reference", "drunkard", "coward"]


def test_local_processes_match_a_serial_run(serial):
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        assert tournament(pool, SEEDS) == serial
    first_two = {name: games[:2] for name, games in serial.items()}
    assert output_of("tournament", "--seeds", "2") == standings(first_two) + "\n"


def test_a_dask_cluster_matches_a_serial_run(serial, tmp_path):
    with LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        # The scheduler serves its health pages even with no dashboard: keep those on loopback too.
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=str(tmp_path),
    ) as cluster:
        with workers(cluster.scheduler_address) as executor:
            assert tournament(executor, SEEDS) == serial
        printed = output_of("tournament", "--seeds", "2", "--dask", cluster.scheduler_address)
    assert printed == standings({name: games[:2] for name, games in serial.items()}) + "\n"


def test_no_seeds_is_refused():
    assert "--seeds must be at least 1" in complaint_of("tournament", "--seeds", "0")
