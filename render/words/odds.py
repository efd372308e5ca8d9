"""Chances and signed numbers in words."""

from fractions import Fraction

from render.catalogue import _, pgettext


def with_decimal_mark(number: str) -> str:
    return number.replace(".", pgettext("decimal mark, as in 2.5", "."))


def percent_text(chance: Fraction) -> str:
    # Rounding must not turn a long shot into a certainty.
    percent = float(chance) * 100
    if 0 < chance < 1:
        percent = min(max(percent, 0.1), 99.9)
    return _("{percent}%").format(percent=with_decimal_mark(f"{percent:.1f}".removesuffix(".0")))


# Translators: A chance, such as "1 in 6 (16.7%)". It stands for {odds} in other messages.
def odds_text(chance: Fraction) -> str:
    """A chance such as "1 in 6 (16.7%)"."""
    if chance in (0, 1):
        return _("certain (100%)") if chance else _("none (0%)")
    return _("{ways} in {all} ({percent})").format(
        ways=chance.numerator, all=chance.denominator, percent=percent_text(chance)
    )


def signed(n: int) -> str:
    """A number with a plus or a real minus sign, except for zero."""
    return f"{n:+}".replace("-", "−") if n else "0"


def unsigned(n: int) -> str:
    """A number with a sign only if it is below zero."""
    return signed(n).removeprefix("+")
