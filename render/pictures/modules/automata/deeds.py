"""The overview's cards for an automaton: one for each Action, with its roll and all it brought."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine import events as ev
from engine.modules.automata import events as bot
from engine.modules.automata.terms import SEAT
from engine.rules.phases.scoring import ANOMALY_VP
from render.catalogue import _
from render.pictures.kit.colours import DANGER, TIME
from render.pictures.modules.automata.tokens import Face
from render.pictures.parts.cards import tile_emblem
from render.pictures.parts.hooks import Deed, Weight
from render.pictures.parts.icon_rows import signed
from render.pictures.parts.scene import Scene
from render.words.names import name

# An event's part in a card's row, as markup. Empty if it has none.
Telling = Callable[[Scene, ev.Event], str]


def phase_deed(scene: Scene, event: ev.Event) -> Deed | None:
    """A card for what it does without a roll of the AI die."""
    match event:
        case bot.BotWarped(seat, tiles=count) if count:
            return Deed(seat, "warp", name("warp"), f"{count}[warp]", TIME, Weight.NOTABLE)
        case bot.BotAnomalies(seat, change=1):
            return Deed(seat, "anomaly", name("anomaly"), "", DANGER, Weight.GREAT, ANOMALY_VP)
        case bot.BotTileRemoved(seat, time_travel=int()):
            row = told(scene, event)
            return Deed(seat, "time_travel", name("time_travel"), row, TIME, Weight.NOTABLE)
        case _:
            return None


def told(scene: Scene, event: ev.Event) -> str:
    """The `Telling` of the events that both opponents of the revised rules have."""
    match event:
        case bot.BotFailed(why="no_space"):
            # Translators: An Action of a solo opponent, for want of a space.
            return _("<No space>")
        case bot.BotFailed():
            # Translators: An Action of a solo opponent.
            return _("<Failed>")
        case ev.Passed():
            return "<{}>".format(_("passes"))
        case ev.BecameFirstPlayer():
            return "[first_player]"
        case ev.Built(tile=tile):
            sign, vp = tile_emblem(scene.box.tiles[tile]), scene.box.tiles[tile].vp
            return f"[{sign}]{tile if tile in scene.box.buildings else ''} ({vp}[vp])"
        case ev.Researched(breakthrough=tile):
            return f"+[{tile}]"
        case ev.BreakthroughsSpent(breakthroughs=tiles):
            return " ".join(f"−[{tile}]" for tile in tiles)
        case bot.BotTileRemoved(era=era, time_travel=step):
            row = _("{tile} from Era {era}").format(tile="[warp]", era=era)
            return row if step is None else f"{row} · +1[time_travel]"
        case bot.BotAnomalies(change=-1):
            return "−1[anomaly]"
        case bot.BotCashedSet(vp=vp):
            # Translators: The solo opponent gave up one of each Worker, or of each Resource.
            return _("set [to] {n}[vp]").format(n=vp)
        case _:
            return ""


def _row(scene: Scene, events: Sequence[ev.Event], tell: Telling) -> str:
    """What the events brought, with all goods together where the first of them came."""
    net: Counter[str] = Counter()
    parts: list[str | None] = []
    for event in events:
        if isinstance(event, ev.Gained | ev.Paid):
            sign = 1 if isinstance(event, ev.Gained) else -1
            net.update({good: sign * count for good, count in event.goods})
            parts += [] if None in parts else [None]
        else:
            parts.append(tell(scene, event))
    goods = " ".join(f"{signed(count)}[{good}]" for good, count in net.items() if count)
    return " · ".join(filter(None, (goods if part is None else part for part in parts)))


def action_deed(
    scene: Scene, cause: str, face: Face, events: Sequence[ev.Event], tell: Telling = told
) -> Deed:
    """The card for one Action. `cause` is what led to it, and `events` are all that it brought."""
    built = [event.tile for event in events if isinstance(event, ev.Built)]
    words = name(built[0]) if built and face.icon == "superproject" else face.words
    weight = Weight.NOTABLE if built else Weight.ROUTINE
    row = _row(scene, events, tell)
    return Deed(SEAT, face.icon, f"{cause} [to] {words}", row, scene.colour(SEAT), weight)


def roll_in(turn: Sequence[ev.Event]) -> bot.BotRolled | None:
    return next((event for event in turn if isinstance(event, bot.BotRolled)), None)


def weighed(scene: Scene, rolled: bot.BotRolled, deeds: list[Deed]) -> list[Deed]:
    """A turn's cards. The latest turn weighs most, since the player answers it."""
    if rolled is not scene.marks.of(bot.BotRolled)[-1]:
        return deeds
    return [deeds[0]._replace(weight=Weight.GREAT), *deeds[1:]]
