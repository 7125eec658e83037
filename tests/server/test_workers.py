"""Work shared between visitors, on the server's real threads."""

import asyncio
import time
from contextlib import closing
from threading import Event

import pytest

from fournests.compiled import cache
from fournests.compiled.compiler import COACH
from fournests.server.live import jobs
from fournests.server.live.workers import THREADS, Asker, WorkerPool
from fournests.server.ops.metrics import Metrics
from fournests.table.refusals import Refusal
from tests.server_support import wait_until


def asker(name):
    return Asker(name, name)


def with_jobs(test):
    async def run():
        pool = WorkerPool(60, Metrics())
        running = jobs.Jobs(pool)
        try:
            await test(running)
        finally:
            await running.close()
            pool.close()

    asyncio.run(run())


def endless():
    while True:
        yield 1, 2
        time.sleep(0.001)


def giving(result):
    def work():
        yield 1, 1
        return result

    return work


def test_progress_is_told_until_the_result_and_the_work_is_done_once():
    may_end, runs = Event(), []

    def work():
        runs.append((yield 3, 7))
        may_end.wait(60)
        return "judged"

    async def test(running):
        while not (told := await running.find(asker("ann"), "key", work).progress()).total:
            pass
        assert (told.done, told.total, told.result) == (3, 7, None)
        may_end.set()
        assert [await running.find(asker(who), "key", work).result() for who in ("ann", "bruno")] == [
            "judged"
        ] * 2
        assert len(runs) == 1

    with_jobs(test)


def test_work_that_nobody_comes_back_for_makes_way():
    async def test(running):
        running.find(asker("ann"), "left", endless).wanted_until = 0
        assert await running.find(asker("bruno"), "wanted", giving("judged")).result() == "judged"
        assert await running.find(asker("ann"), "left", giving("afresh")).result() == "afresh"

    with_jobs(test)


def test_work_past_its_time_is_stopped_and_may_be_tried_again(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_SECONDS", 0.005)

    async def test(running):
        with pytest.raises(Refusal, match="too much work"):
            await running.find(asker("ann"), "key", endless).result()
        monkeypatch.undo()
        assert await running.find(asker("ann"), "key", giving("judged")).result() == "judged"

    with_jobs(test)


@pytest.mark.parametrize(
    "askers", [["ann"] * jobs.MOST_JOBS_OF_AN_ADDRESS, list(range(jobs.MOST_JOBS))], ids=["one", "many"]
)
def test_too_many_jobs_are_refused_with_429(askers):
    async def test(running):
        for key, name in enumerate(askers):
            running.find(asker(name), key, endless)
        with pytest.raises(Refusal) as refused:
            running.find(asker("ann"), "one more", endless)
        assert (refused.value.code, refused.value.retry_after > 0) == ("too_many_requests", True)

    with_jobs(test)


@pytest.mark.parametrize("kind", ["turn", "history", "coach", "job"])
@pytest.mark.parametrize(
    ("strangers", "newcomer"),
    [
        ([Asker("ann", "home")] * 7, Asker("bruno", "home")),
        ([Asker(f"cookie {number}", "home") for number in range(THREADS)], asker("bruno")),
    ],
    ids=["one visitor", "one address"],
)
def test_a_newcomer_waits_for_nobody_elses_work_to_end(kind, strangers, newcomer):
    may_end = Event()

    async def test(running):
        theirs = [
            asyncio.create_task(running.pool.run(kind, each, lambda: may_end.wait(60))) for each in strangers
        ]
        await asyncio.sleep(0)
        assert await running.pool.run(kind, newcomer, may_end.is_set) is False
        assert not any(task.done() for task in theirs)
        may_end.set()
        assert all(await asyncio.gather(*theirs))

    with_jobs(test)


def test_past_the_allowance_the_coach_refuses_and_other_work_waits_for_that_payer_alone():
    def think():
        until = time.thread_time() + 0.02
        while time.thread_time() < until:
            pass
        return "done"

    async def ask():
        with closing(WorkerPool(0.001, Metrics())) as pool:
            assert await pool.run("job", asker("one"), think) == "done"
            with pytest.raises(Refusal) as refused:
                await pool.run("coach", Asker("new cookie", "one"), think)
            assert (refused.value.code, refused.value.retry_after > 1000) == ("too_many_requests", True)
            assert await pool.run("coach", asker("other"), think) == "done"
            for kind in "turn", "history":
                assert await pool.run(kind, asker("one"), think) == "done"
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(pool.run(kind, asker("one"), think), 0.1)

    asyncio.run(ask())


def test_one_who_hangs_up_and_asks_again_gets_no_second_thread():
    begun, may_end = [], Event()

    async def test(running):
        def ask():
            return asyncio.create_task(
                running.pool.run("history", asker("ann"), lambda: begun.append(may_end.wait(60)))
            )

        first = ask()
        await asyncio.sleep(0)
        first.cancel()
        second = asyncio.create_task(running.pool.run("history", asker("ann"), lambda: len(begun)))
        await running.pool.run("history", asker("bruno"), lambda: None)
        assert not second.done()
        may_end.set()
        assert await second == 1

    with_jobs(test)


def test_the_coach_is_compiled_once_a_game_is_under_way(serve, monkeypatch):
    compiled = []
    monkeypatch.setattr(cache, "compile_apart", lambda *names: compiled.append(names))
    monkeypatch.setattr(jobs, "SECONDS_BEFORE_COMPILING", 0)
    jobs.compile_the_coach.cache_clear()
    ann = serve().visitor()
    ann.act(ann.create())
    wait_until(lambda: COACH in compiled)
