"""Events keep the order in which they happened, whatever the clock said."""

from tutor.lessons.topics import Topic
from tutor.records.events import StepOpened
from tutor.records.files import export_record, read_record

FIRST = Topic("poisson", "first")
SECOND = Topic("poisson", "second")


def test_a_clock_set_back_does_not_reorder_the_log(learner, monkeypatch):
    learner.log.add(StepOpened(FIRST))
    monkeypatch.setattr("time.time", lambda: 1000.0)
    learner.log.add(StepOpened(SECOND))
    assert learner.log.latest_under(StepOpened, "poisson").topic == SECOND


def test_an_exported_record_keeps_its_order_under_a_wrong_clock(learner, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 4e9)
        learner.log.add(StepOpened(FIRST))
    learner.log.add(StepOpened(SECOND))
    path = tmp_path / "record.json"
    path.write_text(export_record(learner.log, "Student"))

    # Events are equal whatever their ids, times and ranks, so all their attributes are compared.
    exported = [vars(event) for event in read_record(path).events]
    assert exported == [vars(event) for event in learner.log.events(StepOpened)]
    assert [event["topic"] for event in exported] == [FIRST, SECOND]
