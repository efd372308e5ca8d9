"""Sectors and stocks from what was typed."""

import re
from collections import Counter

from engine.voidfall.economy import GUILDS, MOST_POPULATION, Sector
from engine.voidfall.legality import MOST_SLOTS
from render.catalogue import _
from render.words.voidfall.typed import Clause, Item, NotUnderstood, Token, clauses_in
from render.words.voidfall.vocabulary import IN_A_SECTOR, IN_A_STOCK

_HEADINGS = "population", "home"
_MOST_SECTORS = 14


def read_stock(text: str, most: int) -> dict[str, int]:
    """So much of each resource, as in "3 food, energy 2". Raises `NotUnderstood`."""
    stock = Counter[str]()
    for clause in clauses_in(text, IN_A_STOCK):
        for item in clause.items():
            stock[item.thing] += 1 if item.count is None else item.count
            if stock[item.thing] > most:
                reason = _("“{words}” is too much: the limit is {most}.")
                raise NotUnderstood(reason.format(words="{words}", most=most), clause.words)
    return stock


def read_sectors(text: str) -> list[Sector]:
    """Sectors, as in "population 4: 2 farmers; home 3: miner". Raises `NotUnderstood`."""
    sectors = [
        _sector(items, part)
        for part in re.split(r"[;\n]", text)
        for items in _by_sector(
            [item for clause in clauses_in(part, IN_A_SECTOR) for item in _items(clause)]
        )
    ]
    if sum(sector.is_home for sector in sectors) > 1:
        raise NotUnderstood(_("A player has only one Home sector."))
    if len(sectors) > _MOST_SECTORS + 1:
        raise NotUnderstood(_("That is more sectors than a player's cubes can hold."))
    return sectors


def _items(clause: Clause) -> list[Item]:
    """Its things. A Population's number follows it, even among numbers that come first."""
    tokens: list[Token] = []
    items: list[Item] = []
    rest = list(clause.tokens)
    while rest:
        match rest:
            case ["population", "population", *_]:
                rest.pop(0)
                continue
            case ["population" | "home" as thing, int(count), *after] if not (
                tokens and isinstance(tokens[-1], int) and isinstance(tokens[0], int)
            ):
                heading, rest = Item(thing, count), after
            case ["home", *after]:
                heading, rest = Item("home"), after
            case _:
                tokens.append(rest.pop(0))
                continue
        items += [*(Clause(clause.words, tokens).items() if tokens else []), heading]
        tokens = []
    return [*items, *(Clause(clause.words, tokens).items() if tokens else [])]


def _by_sector(items: list[Item]) -> list[list[Item]]:
    """Without semicolons, each Population begins a sector or, if none comes first, ends one."""
    if not items:
        return []
    leads = items[0].thing in _HEADINGS
    sectors: list[list[Item]] = [[]]
    for item in items if leads else reversed(items):
        has_population = any(
            one.thing in _HEADINGS and one.count is not None for one in sectors[-1]
        )
        has_more = any(one.thing not in _HEADINGS for one in sectors[-1])
        is_another = item.count is not None or (has_more and leads)
        if item.thing in _HEADINGS and has_population and is_another:
            sectors.append([])
        sectors[-1].append(item)
    return sectors if leads else sectors[::-1]


def _sector(items: list[Item], typed: str) -> Sector:
    counts = Counter[str]()
    for item in items:
        counts[item.thing] += 1 if item.count is None else item.count
    given = [item.count for item in items if item.thing in _HEADINGS and item.count is not None]
    if not given or given[0] > MOST_POPULATION:
        reason = _("“{words}” needs a Population of up to {most}.")
        raise NotUnderstood(reason.format(words="{words}", most=MOST_POPULATION), typed)
    guilds = {guild: counts[guild] for guild in GUILDS if counts[guild]}
    if max(sum(guilds.values()), counts["installation"]) > MOST_SLOTS:
        raise NotUnderstood(_("“{words}” is more than a sector has room for."), typed)
    return Sector(given[0], guilds, counts["installation"], is_home="home" in counts)
