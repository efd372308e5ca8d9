"""`/voidfall economy`: yields, overflow and upkeep."""

from typing import Annotated

from bot.screens.kit.commands import Argument, command
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Screen
from bot.screens.voidfall.asking import explaining
from engine.voidfall.economy import MOST_AGENDAS, STORE, TOP_LEVEL, agenda_upkeep, pay, produce
from render.catalogue import N_, _
from render.words.voidfall import economy as words
from render.words.voidfall.typed_economy import read_sectors, read_stock

# Translators: Voidfall: examples of what to type.
_SECTORS, _STOCK = (
    N_("home 3: farmer, miner; population 4: 2 engineers, 3 installations"),
    N_("2 food, 14 energy"),
)


@command("voidfall economy", N_("Your yields, overflow and upkeep"))
async def show_economy(
    request: Request,
    sectors: Annotated[
        str,
        Argument(N_("Such as: home 3: farmer, miner; population 4: 2 engineers, 3 installations")),
    ],
    stock: Annotated[str, Argument(N_("What you have, such as: 2 food, 14 energy"))] = "",
    agendas: Annotated[
        int, Argument(N_("Agendas in play, the starting one too"), between=(1, MOST_AGENDAS))
    ] = 1,
    trade_tokens: Annotated[
        int, Argument(N_("How many of them have a Trade token"), between=(0, MOST_AGENDAS))
    ] = 0,
    bonus: Annotated[
        str, Argument(N_("Production levels that come from no Guild, such as: 1 food"))
    ] = "",
    other_upkeep: Annotated[
        int, Argument(N_("Further upkeep, as printed on special sectors"), between=(0, 20))
    ] = 0,
) -> Screen:
    with explaining(_SECTORS):
        owned = read_sectors(sectors)
    with explaining(_STOCK):
        held, levels = read_stock(stock, STORE), read_stock(bonus, TOP_LEVEL)
    if trade_tokens > agendas:
        raise Declined(_("⚠️ An Agenda holds one Trade token. Give `agendas` as well, or more."))
    produced = produce(owned, held, levels)
    by_agendas = agenda_upkeep(agendas, trade_tokens)
    by_sectors = sum(sector.upkeep for sector in owned) + other_upkeep
    upkeep, after = by_agendas + by_sectors, {key: made.stock for key, made in produced.items()}

    understood = [_("-# Stock: {stock}").format(stock=words.stock_text(held))]
    from_stock = _("From your stock: {payment}.").format(
        payment=words.payment_text(pay(upkeep, held))
    )
    if not stock:
        understood, from_stock = [], _("You gave no `stock`, so I count from an empty one.")
    if levels:
        understood.append(_("-# Further levels: {stock}").format(stock=words.stock_text(levels)))
    return Screen(
        _("**Production**"),
        *words.production_lines(produced),
        "",
        _("**Upkeep: {upkeep}** (Agendas {agendas}, sectors {sectors})").format(
            upkeep=upkeep, agendas=by_agendas, sectors=by_sectors
        ),
        from_stock,
        _("After producing each once: {payment}.").format(
            payment=words.payment_text(pay(upkeep, after))
        ),
        "",
        *words.sector_lines(owned),
        *understood,
    )
