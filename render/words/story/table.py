"""What befell the whole table, in words: an Era's beginning, the Impact, the end."""

from collections.abc import Sequence

from engine import events as ev
from engine.components.main_board import CAPITAL_TILES
from engine.model.box import Box
from engine.model.goods import bundle
from render.catalogue import _, ngettext
from render.words.components import effects_text
from render.words.hooks import WORDS, has_tie_break
from render.words.names import all_of, counted, goods_text, name


def table_texts(event: ev.Event, players: Sequence[str], box: Box | None = None) -> list[str]:
    """The lines for an event that is no player's deed. Some events need none."""
    if news := WORDS.look_up(lambda words: words.news, type(event)):
        return [news(event)]
    match event:
        case ev.PhaseBegan(era=era, phase="preparation"):
            return [_("⏳ Era {era} begins.").format(era=era)]
        case ev.PhaseBegan(era=era, phase="clean_up"):
            return [_("All have passed. Era {era} ends and the Workers come home.").format(era=era)]
        case ev.PhaseBegan(phase="ended"):
            return [_("🏁 The game is over. Debts to the past fall due.")]
        case ev.SuperprojectRevealed(era=era, superproject=tile):
            return [_("The Superproject of Era {era} is {tile}.").format(era=era, tile=name(tile))]
        case ev.PoolsFilled(recruit_pool=workers, mine_pool=cubes):
            mined = goods_text(bundle({cube: cubes.count(cube) for cube in cubes}))
            text = _("To recruit: {workers}. In the Mine: {mined}.")
            return [text.format(workers=goods_text(workers), mined=mined)]
        case ev.EndgameCardsLaid(cards=cards):
            return [_("Endgame cards: {cards}.").format(cards=", ".join(map(name, cards)))]
        case ev.Collapsed(spaces=spaces, tiles_left=left):
            text = ngettext(
                "Collapsed: {spaces}. {n} Capital space is left.",
                "Collapsed: {spaces}. {n} Capital spaces are left.",
                left,
                spaces=all_of(map(name, spaces)),
            )
            return [text]
        case ev.GameEnded(totals=totals, winners=winners):
            return [totals_text(totals, players), winners_text(totals, winners, players, box)]
        case _:
            return []


def impact_text(impact: ev.Impact, players: Sequence[str], box: Box | None = None) -> str:
    """What the Impact does to the players. An automaton has no slots to lose."""
    seats = (seat for seat in range(len(players)) if not (box and seat in box.automata))
    lost = (f"{players[seat]} ({impact.slots_lost[seat]})" for seat in seats)
    # Translators: Follows "The Impact!". {lost} is a number for each player: "Ann (2), Bob (0)".
    text = _("The Capital begins to fall, and Evacuation opens. Exosuit slots lost: {lost}.")
    return text.format(lost=", ".join(lost))


def capital_text(impact: ev.Impact) -> str:
    """What the Impact does to the Capital, with a line for each space."""
    effects = {tile.id: tile.effects for tile in CAPITAL_TILES}
    spaces = (
        f"• {name(space)}: {effects_text(effects[tile])}" for space, tile in impact.capital_tiles
    )
    return "\n".join([_("Each Capital space now has a bonus, and works only once more:"), *spaces])


def last_era_text(cause: ev.Event) -> str:
    """Why this Era is the last, to follow the words that it is."""
    if isinstance(cause, ev.Placed | ev.SentOut):
        return _("The last Capital space is taken, so the game ends when all have passed.")
    return _("The game ends when all have passed.")


def totals_text(totals: Sequence[int], players: Sequence[str]) -> str:
    """The players' totals in a line, the highest first."""
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return " · ".join(f"{players[seat]} {counted('vp', totals[seat])}" for seat in ranked)


def winners_text(
    totals: Sequence[int], winners: Sequence[int], players: Sequence[str], box: Box | None = None
) -> str:
    """Who has won, and whether at equal totals. The box says how those are decided."""
    if len(winners) > 1:
        text = _("🏆 {players} share the victory!")
    elif totals.count(max(totals)) > 1 and not has_tie_break(box):
        text = _("🏆 {players} wins, since you needed more VP and not just as many.")
    elif totals.count(max(totals)) > 1:
        text = _("🏆 {players} wins on the tie-break: most Water, then most Resources.")
    else:
        text = _("🏆 {players} wins!")
    return text.format(players=all_of(players[seat] for seat in winners))
