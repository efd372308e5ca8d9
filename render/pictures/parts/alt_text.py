"""What each picture shows, in words, with the most useful facts first."""

from collections.abc import Iterable, Sequence

from engine.model.goods import bundle
from engine.model.terms import ASSETS, ROWS, WARP_TILES
from render.catalogue import _, ngettext
from render.pictures.parts import evacuation, news
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import occupants
from render.pictures.parts.warp_tiles import tiles_on
from render.words.boards.holdings import module_summaries
from render.words.boards.position import impact_text
from render.words.hooks import in_play
from render.words.names import all_of, counted, goods_text, name

_MAX_NEWS_LENGTH = 400


def of_table(scene: Scene) -> str:
    # Translators: Alt text. {stock}, {workers} and {exosuits} are amounts: "3 Workers".
    players = (
        _("{player} ({path}): {score} VP; {stock}; {workers} Active; {exosuits}.").format(
            player=scene.names[seat],
            path=name(player.path),
            score=scene.scores[seat].total,
            stock=goods_text(bundle(player.stock | {"vp": 0})),
            workers=counted("workers", sum(player.active.values())),
            exosuits=counted("exosuit", player.exosuits),
        )
        for seat, player in enumerate(scene.players)
    )
    changes = (*news.on_main_board(scene), *news.on_timeline(scene), *news.on_offer(scene))
    if scene.modules:
        # A module's change may belong to one of those boards as well.
        changes = tuple(dict.fromkeys((*changes, *news.of_modules(scene))))
    further = (
        f"{scene.names[seat]}: {text}"
        for seat in scene.choosers
        if (text := " ".join(module_summaries(scene.view, seat)))
    )
    return with_news(_("The table."), changes, _moment(scene), *players, *further, *_goals(scene))


def of_overview(scene: Scene, occasion: str) -> str:
    opening = f"{occasion}. {_moment(scene)}" if occasion else _moment(scene)
    changes = [*news.on_main_board(scene), *news.built(scene), *news.on_timeline(scene)]
    changes += news.of_modules(scene)
    for seat in scene.seats:
        if gains := ", ".join(news.holdings(scene, seat, *ASSETS, "breakthroughs", "paradox")):
            changes.append(f"{scene.names[seat]}: {gains}")
    standings = f"{_totals(scene, scene.ranking)}."
    facts = (fact for module in scene.modules for fact in module.overview_facts(scene))
    return with_news(opening, dict.fromkeys(changes), standings, *facts, impact_text(scene.view))


def _totals(scene: Scene, order: list[int]) -> str:
    return ", ".join(
        f"{scene.names[seat]} {counted('vp', scene.scores[seat].total)}" for seat in order
    )


def of_player(scene: Scene, seat: int) -> str:
    player = scene.players[seat]
    no_leader = _("not chosen yet") if scene.has_leaders else _("none")
    # Translators: Alt text. {morale} and {score} are bare numbers; {travels} and the next three are
    # amounts.
    board = _(
        "Built: {tiles}. Morale {morale}, {travels}, {paradoxes}, {anomalies}, {breakthroughs}. "
        "Leader: {leader}. Evacuation: {progress}. Score: {score} VP."
    ).format(
        tiles=_listed(tile for tile in dict.fromkeys(player.spots) if tile),
        morale=player.morale,
        travels=counted("time_travel", player.time_travel),
        paradoxes=counted("paradox", player.paradoxes),
        anomalies=counted("anomalies", len(player.anomalies)),
        breakthroughs=counted("breakthroughs", len(player.breakthroughs)),
        leader=name(player.leader) if player.leader else no_leader,
        progress=evacuation.progress(scene, seat),
        score=scene.scores[seat].total,
    )
    further = module_summaries(scene.view, seat)
    return with_news(_holdings(scene, seat), news.on_player(scene, seat), board, *further)


def of_warp(scene: Scene, seat: int) -> str:
    in_hand = (tile for tile in WARP_TILES if tile not in scene.players[seat].warps)
    hand = _("Warp tiles in hand: {tiles}.").format(tiles=_listed(in_hand))
    return with_news(_holdings(scene, seat), news.on_warp(scene, seat), hand, *_eras(scene))


def of_main_board(scene: Scene) -> str:
    state = scene.state
    hexes = [
        space.id for space in scene.box.spaces.values() if not (space.pool or space.owner_card)
    ]
    taken = [space for space in hexes if occupants(scene, space)]
    # Translators: Alt text: the spaces that are open and taken.
    facts = _("Open: {open}. Taken: {taken}. Recruit pool: {recruits}. Mine pool: {mine}.").format(
        open=_listed(space for space in hexes if space not in (*taken, *state.collapsed)),
        taken=_listed(taken),
        recruits=goods_text(bundle(state.recruit_pool)),
        mine=_listed(state.mine_pool),
    )
    return with_news(_("The Main board."), news.on_main_board(scene), _moment(scene), facts)


def of_timeline(scene: Scene) -> str:
    cards = _("Endgame cards: {cards}.").format(cards=_listed(scene.state.endgame_cards))
    cards = " ".join(_goals(scene)) or cards
    return with_news(
        _("The Timeline."), news.on_timeline(scene), _moment(scene), *_eras(scene), cards
    )


def of_offer(scene: Scene) -> str:
    tops = (top for row in ROWS for top in scene.state.stacks[row].on_offer())
    offer = _("Buildings on offer: {buildings}.").format(buildings=_listed(tops))
    return with_news(offer, news.on_offer(scene))


def of_scores(scene: Scene, title: str, order: list[int], by_era: Sequence[Sequence[int]]) -> str:
    sentences = [f"{title}: {_totals(scene, order)}.", _moment(scene), *_goals(scene)]
    if by_era:
        lines = "; ".join(
            f"{scene.names[seat]} {', '.join(numeral(era[seat]) for era in by_era)}"
            for seat in order
        )
        sentences.append(_("Chart of the scores by Era, from Era 1: {lines}.").format(lines=lines))
    return " ".join(sentences)


def with_news(opening: str, changes: Iterable[str], *facts: str) -> str:
    """An alt text: its opening, the marked changes, and then the facts.

    The changes come early, since the end may be cut, but only so many that the facts have room.
    """
    listed = list(changes)
    shown = len(listed)
    while shown > 1 and len("; ".join(listed[:shown])) > _MAX_NEWS_LENGTH:
        shown -= 1
    if hidden := len(listed) - shown:
        listed[shown:] = [ngettext("{n} more change", "{n} more changes", hidden)]
    sentences = [opening]
    if listed:
        sentences.append(_("Marked as new: {changes}.").format(changes="; ".join(listed)))
    return " ".join([*sentences, *facts])


def _goals(scene: Scene) -> list[str]:
    """A sentence on what scores in the place of Endgame cards, if anything does."""
    if not (goals := scene.goals):
        return []
    listed = "; ".join(f"{goal.text} ({counted('vp', goal.vp)})" for goal in goals.goals)
    return [f"{goals.title}: {listed or _('none')}."]


def _listed(things: Iterable[str]) -> str:
    return ", ".join(map(name, things)) or _("none")


def _moment(scene: Scene) -> str:
    if scene.over:
        winners = all_of(scene.names[seat] for seat in scene.winners)
        return _("The game is over, won by {players}.").format(players=winners)
    return _("Era {era}, {phase}, waiting for {players}.").format(
        era=scene.state.era,
        phase=name(scene.state.phase),
        players=all_of(scene.names[seat] for seat in scene.waiting),
    )


def _holdings(scene: Scene, seat: int) -> str:
    player = scene.players[seat]
    return _(
        "The board of {player} ({path}) in Era {era}. Stock: {stock}. Active: {active}. "
        "Tired: {tired}. Powered: {exosuits}. Warp tiles owed: {owed}."
    ).format(
        player=scene.names[seat],
        path=name(player.path),
        era=scene.state.era,
        stock=goods_text(bundle(player.stock)),
        active=goods_text(bundle(player.active)),
        tired=goods_text(bundle(player.tired)),
        exosuits=counted("exosuit", player.exosuits),
        owed=_listed(tile for tile in WARP_TILES if tile in player.warps),
    )


def _eras(scene: Scene) -> list[str]:
    sentences = []
    for era, tile in enumerate(scene.state.superprojects, 1):
        built = scene.state.builder_of(tile) is not None
        pattern = (
            _("Era {era}: {superproject} (built), Warp tiles: {n}.")
            if built
            else _("Era {era}: {superproject}, Warp tiles: {n}.")
        )
        count = sum(len(tiles_on(scene, seat, era)) for seat in scene.seats)
        sentences.append(pattern.format(era=era, superproject=name(tile), n=count))
        modules = in_play(scene.state.setup)
        sentences += filter(None, (words.era_text(scene.view, era) for words in modules))
    return sentences
