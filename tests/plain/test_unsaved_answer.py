"""Plain mode says when an answer could not be saved, and offers it again."""

from learners import at

from tutor.plain.conversation import Conversation


def test_plain_mode_owns_up_to_a_failed_save_and_sends_the_answer_again(learner, rival, monkeypatch, capsys):
    navigator = at(learner, "chi-squared/p-value")
    # Before each line is typed, the other program runs a statement.
    turns = [("BEGIN IMMEDIATE", "0.034\n"), ("ROLLBACK", "\n"), ("", "")]

    class Typist:
        def readline(self, _limit):
            statement, line = turns.pop(0)
            rival.execute(statement)
            return line

    monkeypatch.setattr("sys.stdin", Typist())
    Conversation(navigator, interactive=False).run()
    printed = capsys.readouterr().out
    assert "database is locked" in " ".join(printed.split())
    assert "✓ Right: 0.034" in printed
    assert "Your progress is saved" not in printed
