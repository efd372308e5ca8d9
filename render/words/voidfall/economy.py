"""Production and upkeep in words."""

from collections.abc import Mapping, Sequence

from engine.voidfall.economy import RESOURCES, Payment, Production, Sector
from render.catalogue import _
from render.words.voidfall.names import amount, name


def sector_lines(sectors: Sequence[Sector]) -> list[str]:
    """The sectors, as they were understood."""
    lines = []
    for sector in sectors:
        parts = [amount(guild, count) for guild, count in sector.guilds.items()]
        if sector.installations:
            parts.append(amount("installation", sector.installations))
        heading = _("Home, Population {n}") if sector.is_home else _("Population {n}")
        lines.append(f"-# {heading.format(n=sector.population)}: {', '.join(parts) or '–'}")
    return lines


def stock_text(stock: Mapping[str, int]) -> str:
    return ", ".join(f"{name(key)} {stock[key]}" for key in RESOURCES if stock.get(key)) or "–"


def production_lines(produced: Mapping[str, Production]) -> list[str]:
    lines = []
    for resource, made in produced.items():
        if made.level:
            line = _("{resource}, level {level}: **+{amount}** → {stock}")
            lines.append(line.format(resource=name(resource), **made._asdict()))
        if made.wasted:
            line = _("-# Overflow: {wasted} wasted, +{influence} Influence")
            lines.append(line.format(wasted=made.wasted, influence=made.influence))
    return lines or [_("Nothing is produced.")]


def payment_text(payment: Payment) -> str:
    parts = []
    if payment.food:
        parts.append(_("pay {n} Food").format(n=payment.food))
    if payment.others:
        parts.append(_("pay {n} in Energy or Materials").format(n=payment.others))
    if payment.unpaid:
        line = _("{n} unpaid, so **lose {influence} Influence**")
        parts.append(line.format(n=payment.unpaid, influence=payment.influence_lost))
    else:
        parts.append(_("no Influence is lost"))
    return "; ".join(parts)
