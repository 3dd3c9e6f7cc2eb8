"""The class votes on a question, sees the votes, and votes again."""

from learners import enter
from live_class import STEP, seen


def test_a_poll_in_two_rounds(join, teach):
    voters = [join(name) for name in ("aiko", "ben", "chie")]
    enter(voters[0], "6")
    teach(*STEP, "p")
    for voter, answer in zip(voters, ["0.034", "0.966", "0.97"], strict=True):
        assert "Poll, round 1" in seen(voter)
        assert "✓" not in enter(voter, "0.5", answer)
    assert "Votes so far: 3" in teach("p")

    revealed = teach("p", "")
    assert "0.97 " + "█" * 20 in revealed
    assert "✓" not in revealed
    assert "aiko" not in revealed
    assert "█" in seen(voters[0])
    assert "closed" in enter(voters[0], "0.11")

    teach("p", "")
    for voter in voters:
        assert "round 2" in seen(voter)
        assert "Your vote" in enter(voter, "0.0336")
    assert "✓ 0.034 " + "█" * 30 + " 3 (before: 1)" in teach("p", "", "")
    teach("p", "")
    assert "The parametric bootstrap" in seen(voters[0])


def test_an_answer_typed_for_one_page_is_not_given_to_the_next(join, teach):
    aiko = join("aiko")
    teach(*STEP, "p")
    assert "Your vote" not in enter(aiko, "6")
