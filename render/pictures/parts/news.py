"""What each picture marks, in words for its alt text."""

from collections.abc import Iterator

from engine.model.terms import ASSETS, BESIDE_BOARD, COLUMNS, ROWS, SPOTS, WORKERS
from render.catalogue import N_, _, ngettext
from render.pictures.parts.icon_rows import signed
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import occupants
from render.pictures.parts.warp_tiles import newly_laid
from render.words.names import all_of, name, spot_name

_HOLDINGS = {
    "vp": N_("VP"),
    "morale": N_("Morale"),
    "workers": N_("Active Workers"),
    "exosuit": N_("Exosuits"),
    "paradox": N_("Paradoxes"),
    "breakthroughs": N_("Breakthroughs"),
    "focus": N_("Focus"),
}


# Translators: An item of "Marked as new: …" in a picture's alt text.
def on_main_board(scene: Scene) -> Iterator[str]:
    marks = scene.marks
    for space in scene.box.spaces:
        for occupant in occupants(scene, space):
            if occupant.marked:
                yield _("{player}'s {worker} on {space}").format(
                    player=scene.names[occupant.seat],
                    worker=name(occupant.piece),
                    space=name(space),
                )
    if marks.impact:
        yield _("the Collapsing Capital tiles")
    if marks.collapsed:
        spaces = all_of(map(name, sorted(marks.collapsed)))
        yield ngettext(
            "{spaces} collapsed", "{spaces} collapsed", len(marks.collapsed), spaces=spaces
        )
    if marks.pools:
        yield _("the refilled pools")
    for seat in scene.seats:
        if marks.changed(seat, "evacuation"):
            yield _("{player} evacuated").format(player=scene.names[seat])
    yield from of_modules(scene, "main")


# Translators: An item of "Marked as new: …" in a picture's alt text.
def on_timeline(scene: Scene) -> Iterator[str]:
    if scene.marks.impact:
        yield _("the Impact")
    elif scene.marks.impact_moved:
        yield _("the Impact's new place")
    for tile in scene.state.superprojects:
        if tile in scene.marks.built:
            yield _built(scene, tile)
        elif tile in scene.marks.tiles:
            yield _("{tile} revealed").format(tile=name(tile))
    yield from warp_tiles(scene)
    for seat, player in enumerate(scene.players):
        if scene.marks.changed(seat, "focus"):
            yield _("{player}'s Focus on Era {era}").format(
                player=scene.names[seat], era=player.focus
            )
    yield from of_modules(scene, "timeline")


def built(scene: Scene) -> Iterator[str]:
    return (_built(scene, tile) for tile in scene.marks.built)


def on_offer(scene: Scene) -> Iterator[str]:
    for row in ROWS:
        yield from (
            _built(scene, tile) for tile in scene.marks.built if tile in scene.box.rows[row]
        )
        yield from map(name, filter(None, scene.marks.new_tops(row, scene.state.stacks[row])))


# Translators: An item of "Marked as new: …" in a picture's alt text.
def on_player(scene: Scene, seat: int) -> Iterator[str]:
    yield from holdings(scene, seat, *ASSETS, "workers", *WORKERS, "exosuit", "morale")
    yield from _on_spots(scene, seat, range(BESIDE_BOARD, len(SPOTS)))
    for space in ("supply", "force_workers", scene.players[seat].leader):
        if space and scene.marks.used[seat, space]:
            yield _("{space} used").format(space=name(space))
    yield from holdings(scene, seat, "time_travel", "paradox", "breakthroughs", "focus")
    yield from holdings(scene, seat, "evacuation")
    yield from warp_tiles(scene, seat)
    yield from of_modules(scene, seat)


def on_warp(scene: Scene, seat: int) -> Iterator[str]:
    yield from holdings(scene, seat, *ASSETS, "workers", *WORKERS, "exosuit")
    yield from _on_spots(scene, seat, range(COLUMNS))
    yield from holdings(scene, seat, "paradox", "breakthroughs")
    yield from warp_tiles(scene)


def of_modules(scene: Scene, place: int | str | None = None) -> Iterator[str]:
    """The modules' changes that show in one place or, with no place, all of them."""
    for module in scene.modules:
        yield from (it.text for it in module.news(scene) if place is None or place in it.also_on)


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _built(scene: Scene, tile: str) -> str:
    builder = scene.names[scene.marks.built[tile]]
    return _("{player} built {tile}").format(player=builder, tile=name(tile))


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _on_spots(scene: Scene, seat: int, spots: range) -> Iterator[str]:
    player, marks = scene.players[seat], scene.marks
    for spot in spots:
        if (seat, spot) in marks.anomalies:
            there = spot in player.anomalies
            pattern = _("an Anomaly on {spot}") if there else _("no more Anomaly on {spot}")
            yield pattern.format(spot=spot_name(spot))
        tile = None if spot == BESIDE_BOARD else player.spots[spot]
        if tile and player.spots.index(tile) == spot:
            if tile in marks.built:
                yield _("{tile} built").format(tile=name(tile))
            if marks.used[seat, tile]:
                yield _("{space} used").format(space=name(tile))


def holdings(scene: Scene, seat: int, *things: str) -> Iterator[str]:
    """Those of a seat's holdings that have changed, each with the amount if it is known."""
    for thing in things:
        if scene.marks.changed(seat, thing):
            title = _(_HOLDINGS[thing]) if thing in _HOLDINGS else name(thing)
            change = scene.marks.change(seat, thing)
            yield f"{title} {signed(change)}" if change else title


# Translators: An item of "Marked as new: …" in a picture's alt text.
def warp_tiles(scene: Scene, only: int | None = None) -> Iterator[str]:
    """The Warp tiles just laid or taken back, by one seat or by all."""
    for seat in scene.seats if only is None else [only]:
        for era in range(1, scene.state.era + 1):
            laid = newly_laid(scene, seat, era)
            for tiles, pattern in (
                (laid, _("{player} warped {tiles} in Era {era}")),
                (scene.marks.taken_back(seat, era), _("{player} took {tiles} off Era {era}")),
            ):
                if tiles:
                    blank = seat not in scene.choosers
                    listed = _("Warp tiles") if blank else all_of(map(name, tiles))
                    yield pattern.format(player=scene.names[seat], tiles=listed, era=era)
