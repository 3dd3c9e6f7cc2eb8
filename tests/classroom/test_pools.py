"""The class pools one simulated test from each learner."""

from learners import enter, shown


def test_the_pool_gathers_one_draw_from_each(join, teach):
    teach("b")
    pupils = [join(f"s{number}") for number in range(40)]
    texts = [enter(pupil, "", "") for pupil in pupils]
    rejected = len([text for text in texts if "would reject" in text])
    assert f"{rejected} of 40 found P < 0.05" in teach("p")
    assert rejected < 9

    assert pupils[0].tick() is not None
    assert f"{rejected} of 40" in shown(pupils[0])
    assert pupils[0].tick() is None
    g_values = {text.split("G = ")[1][:4] for text in texts}
    assert len(g_values) > 20
