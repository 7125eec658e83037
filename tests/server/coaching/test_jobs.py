"""Long work, on the server's real threads."""

import asyncio
import time
from threading import Event

import pytest

from fournests.server.coaching import jobs
from fournests.server.metrics import Metrics
from fournests.server.refusals import Refusal
from fournests.server.thinking import Thinking


def with_jobs(test):
    async def run():
        thinking = Thinking(60, Metrics())
        running = jobs.Jobs(thinking)
        try:
            await test(running)
        finally:
            await running.close()
            thinking.close()

    asyncio.run(run())


def endless(report):
    while True:
        report(1, 2)
        time.sleep(0.001)


def test_progress_is_told_until_the_result_and_the_work_is_done_once():
    may_end, runs = Event(), []

    def work(report):
        runs.append(report(3, 7))
        may_end.wait(60)
        return "judged"

    async def test(running):
        while not (told := await running.find("ann", "key", work).progress(str)).total:
            pass
        assert (told.done, told.total, told.result) == (3, 7, None)
        may_end.set()
        assert [await running.find(who, "key", work).result() for who in ("ann", "bruno")] == ["judged"] * 2
        assert len(runs) == 1

    with_jobs(test)


def test_work_that_nobody_comes_back_for_makes_way():
    async def test(running):
        running.find("ann", "left", endless).wanted_until = 0
        assert await running.find("bruno", "wanted", lambda _: "judged").result() == "judged"
        assert await running.find("ann", "left", lambda _: "afresh").result() == "afresh"

    with_jobs(test)


def test_work_past_its_time_is_stopped_and_may_be_tried_again(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_SECONDS", 0.005)

    async def test(running):
        with pytest.raises(Refusal, match="too much work"):
            await running.find("ann", "key", endless).result()
        monkeypatch.undo()
        assert await running.find("ann", "key", lambda _: "judged").result() == "judged"

    with_jobs(test)


@pytest.mark.parametrize(
    "askers", [["ann"] * jobs.MOST_JOBS_OF_AN_ADDRESS, list(range(jobs.MOST_JOBS))], ids=["one", "many"]
)
def test_too_many_jobs_are_refused_with_429(askers):
    async def test(running):
        for key, asker in enumerate(askers):
            running.find(asker, key, endless)
        with pytest.raises(Refusal) as refused:
            running.find("ann", "one more", endless)
        assert (refused.value.status, "Retry-After" in refused.value.headers) == (429, True)

    with_jobs(test)
