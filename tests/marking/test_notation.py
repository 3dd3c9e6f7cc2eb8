"""Numbers are read as students write and paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.lessons.questions import Precision
from tutor.marking.notation import UnreadableError
from tutor.marking.reading import read_number
from tutor.r.session import Session

WRITTEN = {
    0.034: r"""
        3.4 X 10^-2 | 3.4·10^-2 | 3.4 ⋅ 10⁻² | 3.4x10^{-2} | 3.4 x 10^(-2) | 3.4*10**-2 | 3.4✕10^−2 | 3.4E-02
        $3.4 \times 10^{-2}$ | 3.4\cdot10^{-2} | 3,4e-2 | 3.4 e -2 | ３．４×１０＾－２ | 0·034 | 3.4 % | 3.4\%
        [1] 0.034 | ## [1] 0.034 | [1] "0.034" | 0.034 *
        0.034 . | `0.034` | (0.034) | > 34/1000 | [1] 3.4e-02
        ~0.034 | P ≈ 0.034 | approx. 0.034
        About 0.034 | the answer is 0.034 | P is about 0.034 | p-value: 0.034
        約0.034 | 0.034です。 | 答えは0.034です | P値は約0.034 | 0.034くらい | 3.4パーセント | 3.4 percent
        0.034 (2 s.f.) | 0.034 to 3 decimal places
        P(3 or more) = 0.034 | P = 1 - 0.966 | P = 34/1000 = 0.034
        round(0.0336, digits = 3) | P = round(0.0336, digits = 3) | a = 34; b = 1000; a / b | p <- 0.034
    """,
    7.83: """
        7.83個/株 | 7.83 個 | 7.83粒/個体 | 7.83倍 | 7.83 seeds | 7.83 seeds/plant | 7.83 seeds per plant
        7.83 per plant | 7.83 mg/L | 7.83mg/l
        7.83 aphids per leaf | 7.83 plants/m² | 7.83 (seeds) | 7.83 times
        7.83-fold | 7.83x | 7.83 times as many
        7.83 on average | λ = 7.83 seeds | chi-squared = 7.83 | 7.83 deaths
        (Intercept) 7.83 | 95% 7.83 | √61.3089 | √(61.3089) | 7.83 degrees of freedom | 783/100 | 7.83 months
    """,
    -235.4: "'log Lik.' -235.4 (df=2) | minus 235.4 | マイナス235.4 | log likelihood: −235.4 | [1] -235.4",
    12345.6: "12,345.6 | 12 345.6 | 12\u202f345,6 | 1.23456e+04",
}
CHANGED = """
    7.83 squared | 7.83 cubed | 7.83 doubled | 7.83 halved
    7.83 or more | 7.83 or less | 7.83 at most | 7.83 less
    7.83 plus one | 7.83 minus | 7.83 negative | 7.83 tenths
    7.83 hundredths | 7.83 dozen | 7.83 dozens | 7.83 halves
    7.83 times two | 7.83 times pi | 7.83 pi | 7.83 e
    7.83 over two | 7.83 per thousand | 7.83 per mille | 7.83‰
    7.83 logged | 7.83 on the log scale | 7.83 factorial
    7.83 is wrong | 7.83 not | 7.83 seeds squared | 7.83 M
    7.83 millions | 7.83 thousand seeds | 7.83 seeds or fewer
    7.83 upwards | 7.83 plus | 7.83/n | 7.83 seeds/two
    not 7.83 | less than 7.83 | at least: 7.83 | not = 7.83
    it is not 7.83 | half of 7.83 | log 7.83 | 5 or x = 7.83
    the square root is 7.83 | x != 7.83 | x ≠ 7.83 | x <= 7.83
    x =< 7.83 | x => 7.83 | > 7.83 | 7.83 ± 2 | 7.83 7.9
    7.83以上 | 7.83未満 | 7.83個以下 | 7.83の二乗
    7.83の半分 | 7.83ではない | 7.83万個 | 7.83割 | 7.83より大きい
    78.3*10-1 | 78.3×10-1 | 78.3 x 10-1
"""


def each_of(listing):
    return [answer.strip() for answer in listing.strip().replace("\n", "|").split("|")]


def value_of(raw):
    try:
        return read_number(raw, Precision(digits=3), Session).value
    except UnreadableError:
        return None


@pytest.mark.parametrize("value", WRITTEN)
def test_every_notation_gives_its_number(value):
    answers = each_of(WRITTEN[value])
    assert {raw: value_of(raw) for raw in answers} == dict.fromkeys(answers, pytest.approx(value))


def test_words_that_change_a_number_are_not_dropped():
    answers = each_of(CHANGED)
    assert {raw: value_of(raw) for raw in answers} == dict.fromkeys(answers)


def test_a_count_may_be_worked_out_with_a_ten():
    assert read_number("5*10-2", Precision(), Session).value == 48


@given(st.floats(1e-9, 1e9), st.sampled_from(["e{}", " x 10^{}", "·10^({})", r" \times 10^{{{}}}"]))
def test_a_power_of_ten_reads_alike_in_every_notation(value, layout):
    mantissa, power = f"{value:.4e}".split("e")
    assert value_of(mantissa + layout.format(int(power))) == float(f"{value:.4e}")
