from backgammon.ai import work


def count_to(number):
    for _ in range(number):
        yield
    return number


def test_finished_work_is_done_once_and_dropped_work_starts_again():
    starts = []
    load = work.once(lambda: starts.append("start") or count_to(2))
    next(load())
    assert [work.finish(load()), work.finish(load())] == [2, 2]
    assert len(starts) == 2


def test_time_spent_paused_does_not_count_against_a_limit(monkeypatch):
    def slices_of_one_second_an_hour_apart():
        for hour in range(100):
            yield from (3600 * hour, 3600 * hour + 1)

    def counted_within(seconds):
        monkeypatch.setattr(work, "monotonic", slices_of_one_second_an_hour_apart().__next__)
        clock = work.Clock(seconds)
        return work.finish(clock.timing(work.until(lambda: clock.is_out, count_to(3))))

    assert (counted_within(3.5), counted_within(2.5)) == (3, None)
