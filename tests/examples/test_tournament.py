"""The tournament example, on this machine's cores and on Dask."""

from distributed import LocalCluster

from examples.tournament import ENTRANTS, workers
from libjaeger.bots import tournament
from tests.examples.running import EXAMPLES, complaint_of, output_of


def test_it_ranks_its_own_bots_and_a_file():
    _, *rows = output_of("tournament", "--seeds", "1", str(EXAMPLES / "first_bot.py")).splitlines()
    assert {row.split()[1] for row in rows} == {"ReferenceBot", "Drunkard", "coward", "first_bot"}
    assert rows[0].startswith("   1  ")


def test_a_dask_cluster_gives_the_same_standings(tmp_path):
    with (
        LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            # The scheduler serves its health pages even with no dashboard: keep those on loopback.
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            local_directory=str(tmp_path),
        ) as cluster,
        workers(cluster.scheduler_address) as executor,
    ):
        there = tournament(ENTRANTS, seeds=[5], tick_limit=500, executor=executor)
    assert there == tournament(ENTRANTS, seeds=[5], tick_limit=500)


def test_no_seeds_is_refused():
    assert "--seeds must be at least 1" in complaint_of("tournament", "--seeds", "0")
