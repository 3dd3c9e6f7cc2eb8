"""Recognise the ways in which people write one number, and the words that may stand beside it."""

import re
import unicodedata
from dataclasses import dataclass

from tutor.errors import TutorError
from tutor.text.cleaning import INVISIBLE, inert, narrow
from tutor.text.language import _

_RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SPELLINGS = (
    (r"^[$`]+(.+?)[$`]+$|^\\\((.+)\\\)$", r"\1\2"),  # The marks around LaTeX or code.
    (r"\\times|\\cdot|[✕✖⨯∗]", "*"),
    (r"\\approx|[≃≅]", "≈"),
    (r"\\%", "%"),
    (r"\^ *\{([^{}]*)\}", r"^(\1)"),
    (r"(?<=\d) *[·⋅∙•・] *(?=10 *(?:\^|\*\*|-\d))", "*"),
    (r"^(-?\d+)·(?=\d)", r"\1."),  # The raised decimal point of some journals.
    (r"[⋅∙]", "*"),
    (r"√ *([\d.]+)", r"sqrt(\1)"),
    (r"√", "sqrt"),
    (r"⁄", "/"),
    (r"[‒―]", "-"),
)
_PRINTED_BY_R = (
    (r"^(?:##|#>) *", ""),  # The prefix of output in a report.
    (r"^> +(?=.*[^\d.\s%])", ""),  # The prompt, unless it could mean "more than".
    (r"""^\[1\] *"?([^"]*)"?$""", r"\1"),
    (r"^'log Lik\.' *(\S+) *\(df=\d+\)$", r"\1"),
    (r"^(?:\(Intercept\)|[\d.]+%)\s+(?=-?\d[\d.e+-]*$)", ""),  # The name of a coefficient or a quantile.
    (r"^[A-Za-z][\w.:]* *\n\s*(?=-?\d[\d.e+-]*$)", ""),  # A name on the line above.
    (r"(?<=\d) +(?:\*{1,3}|\.)$", ""),  # Significance stars.
)
_LABEL = re.compile(r"(.*)(?:(?<![=<>!])=(?![=<>])|≈|≒|(?<!\d): | is |は)(.*)", re.S)
_ROUGHLY = re.compile(
    r"^(?:(?:about|around|roughly|approximately|approx\.?|ca?\.) +|(?:~|約|およそ|だいたい) *)", re.I
)
_NEGATIVE = re.compile(r"^(?:minus +|negative +|マイナス *)(?=[\d.])", re.I)
_LITERAL = re.compile(
    r"""
    (?P<sign>[-+]?)\ *
    (?P<digits>[1-9]\d{0,2}(?:\ \d{3})+(?:[.,]\d+)?(?!\d) | \d[\d.,]* | [.,]\d+)
    (?:\ *(?:e|[x*]\ *10\ *(?:\^|\*\*))\ *(?P<open>\()?\ *(?P<power>[-+]?\ *\d{1,3})\ *(?(open)\)))?
    \ *(?P<percent>%|per\ ?cent\b|percentage\ points?\b|パーセント)?
    """,
    re.I | re.X,
)
_FLATTENED_POWER = re.compile(r"-?(?:\d*\.\d+|\d) *[xX*] *10-\d{1,2}")

# A word is let through only if it is known to be harmless, since the words that change a number are endless.
_UNITS = re.compile(
    r"""
    [kmcµμn]?g | [mdµμ]?[lL] | ([kmcµμn]?m)(\^?\(?-?[23]\)?)? | ha | pp[mb] | °[CF]? | s | h | min | x
    | (?i:df | d\.f | fold | people | children | women | men | mice | fish | larvae | seed | plant | unit
        | day | year | degrees?\ of\ freedom | on\ average | in\ all | in\ total | each
        | approx | approximately | or\ so
        | times\ (as\ (many|much|high|large)|higher|larger|greater|the\ odds))
    """,
    re.X,
)
_PLURAL_NOUN = re.compile(r"[a-z]{2,}[^sui\W\d]s", re.I)
_ARITHMETIC = re.compile(
    r"""
    (half|halve|third|quarter|ten|dozen|score|hundred|thousand|[a-z]*illion|mille|mil|lakh|crore|cent|percent
    |one|two|three|four|five|six|seven|eight|nine|twelve|pair|double|triple|square|cube|root|power|log|logit
    |exp|pi|e|k|inverse|reciprocal|negative|minuse|factorial|kilo|perhap|[a-z]+ward|exceed
    |(four|fif|six|seven|eigh|nin|ten|twelf|[a-z]+tie|hundred|thousand|[a-z]*illion)th)s?
    """,
    re.I | re.X,
)
_PRECISION_NOTE = re.compile(
    r"\(?(?:to )?\d+ ?(?:s\.?f|d\.?p|sig\.? ?figs?|significant (?:digits|figures)|decimal places?)\.?\)?",
    re.I,
)
_JAPANESE_UNITS = re.compile(
    "(?:個体|個|粒|本|匹|株|人|名|回|倍|件|頭|羽|枚|点|例|組|つ|年|日|度|区|鉢|皿|種子|チーム|か所|グラム"
    "|/|1?(?:個体|株|本|人)[あ当]たり|です|である|くらい|ぐらい|程度|ほど|前後)+"
)
_CHANGING_LABEL = re.compile(
    r"\b(?:not|no|never|than|least|most|above|below|under|over|or|minus|negative|half|twice|double"
    r"|(?<!chi.)squared?|root)\b|n't|≠|!=|以上|以下|未満|ない|半分|(?<!カイ)[二2]乗|また$",
    re.I,
)
_MULTIPLIER = re.compile(r"\b(hundred|thousand|[mb]illion|k)\b|[百千万億割]", re.I)
_WORDS_WITHOUT_ARITHMETIC = re.compile(r"[^\W\d]{2}[^\d()*+^]*")


class UnreadableError(TutorError):
    """An answer cannot be marked, and so costs no attempt. The message says what to type instead."""


@dataclass(frozen=True)
class TypedNumber:
    value: float
    digits: int | None = None
    """This counts the significant digits that were typed. It is None for an expression."""
    unit: float | None = None
    """This is one unit of the last digit typed, where a decimal point shows it."""
    warning: str = ""
    """An expression may have raised this as it ran."""


def _folded(text: str) -> str:
    # Raised digits come first, since NFKC would turn 2.125² into 2.1252.
    text = _RAISED.sub(lambda raised: f"^({raised[0]})", INVISIBLE.sub("", text))
    text = re.sub(r"(?<=\d)([½¼¾⅓⅔])", r"+\1", text)
    return narrow(unicodedata.normalize("NFKC", text))


def normalised(text: str) -> str:
    """Turn wide and raised characters into plain ones, except inside quotation marks."""
    pieces = re.split(r"""("[^"]*"|'[^']*')""", inert(text))
    for unquoted in range(0, len(pieces), 2):
        pieces[unquoted] = _folded(pieces[unquoted])
    return "".join(pieces).strip()


def _ends_inside_code(label: str) -> bool:
    """Say whether a bracket or a quotation is still open, as it is before the = of an argument."""
    if label.count("(") != label.count(")") or label.count("[") != label.count("]"):
        return True
    return label.count('"') % 2 == 1


def _without_label(text: str) -> str:
    """Take the result alone from text such as P = 0.034, P(Y = 3) = 0.18 or 783/100 = 7.83."""
    end = len(text)
    while match := _LABEL.fullmatch(text, 0, end):
        label = match[1]
        result = text[match.start(2) :].strip()
        is_assignment = ";" in text and not _LITERAL.fullmatch(result)
        if is_assignment or _ends_inside_code(label):
            end = len(label)
            continue
        outside_brackets = re.sub(r"\(.*\)", "", label)
        if _CHANGING_LABEL.search(outside_brackets):
            raise UnreadableError(_("Words can change what a number means. Type the number alone."))
        return result
    return text


def bare_answer(raw: str) -> str:
    """Give the number or expression in an answer, without its label or what R prints around it."""
    text = normalised(raw)
    for pattern, plain in (*_SPELLINGS, *_PRINTED_BY_R):
        text = re.sub(pattern, plain, text)
    text = _ROUGHLY.sub("", _without_label(text).strip())
    return _NEGATIVE.sub("-", text)


def _plain_digits(digits: str) -> str | None:
    """Rewrite digits with a decimal point and no other mark. Give None if they are not one number."""
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        raise UnreadableError(
            _(
                "{typed} could be {whole} or {decimal}. Type the one that you mean.",
                typed=digits,
                whole=digits.replace(",", ""),
                decimal=digits.replace(",", "."),
            )
        )
    digits = digits.replace(" ", "")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?", digits):
        return digits.replace(",", "")
    if len(digits) > 1 and len(re.findall("[.,]", digits)) == 2:
        digits = digits.removesuffix(".")  # A full stop after the number.
    if not re.fullmatch(r"\d*[.,]?\d*", digits):
        return None
    return digits.replace(",", ".")


def _is_noun(word: str) -> bool:
    return word.isascii() and word.isalpha() and not _ARITHMETIC.fullmatch(word)


def _is_unit(words: str) -> bool:
    """Say whether the words after a number, such as "seeds per plant", leave its value as it is."""
    words = _PRECISION_NOTE.sub("", words).strip(" .-")
    if words.startswith("(") and words.endswith(")"):
        words = words[1:-1]
    if not words or _JAPANESE_UNITS.fullmatch(words.replace(" ", "")):
        return True
    counted, *divisors = re.split(r" */ *|(?:^| +)per +", words)
    is_plural = _PLURAL_NOUN.fullmatch(counted) and _is_noun(counted)
    if counted and not is_plural and not _UNITS.fullmatch(counted):
        return False
    if not counted and words.startswith("/"):  # As in 7.83/n, which divides by a variable.
        return False
    return all(_UNITS.fullmatch(divisor) or _is_noun(divisor) for divisor in divisors)


def read_literal(text: str, as_percentage: bool) -> TypedNumber | None:
    """Give the number that `text` spells out, or None if it may be an expression."""
    match = _LITERAL.match(text)
    if not match:
        return None
    rest = text[match.end() :]
    if rest.strip() in ("/", "-"):  # The expression is unfinished.
        return None
    if not _is_unit(rest):
        if _MULTIPLIER.search(rest):
            raise UnreadableError(_("Write the whole number in digits."))
        if _WORDS_WITHOUT_ARITHMETIC.fullmatch(rest):
            raise UnreadableError(_("Words can change what a number means. Type the number alone."))
        return None
    plain = _plain_digits(match["digits"])
    if plain is None:
        return None
    exponent = 0
    if match["power"]:
        exponent = int(match["power"].replace(" ", ""))
    if match["percent"] and not as_percentage:
        exponent -= 2
    decimals = len(plain.partition(".")[2])
    unit = float(f"1e{exponent - decimals}") if "." in plain else None
    digits = len(plain.replace(".", "").lstrip("0"))
    return TypedNumber(float(f"{match['sign']}{plain}e{exponent}"), digits, unit)


def has_lost_its_power(text: str) -> bool:
    """Say whether a paste has flattened 3.4×10⁻² to 3.4×10-2, which R would read as 32."""
    return bool(_FLATTENED_POWER.fullmatch(text))
