"""What a space would do for a player now."""

from engine.model.position import Position
from engine.model.terms import CAPITAL_ACTIONS, TOP_MORALE
from engine.rules.actions.copying import full_capital_actions
from engine.rules.actions.evacuate import evacuation_vp
from engine.rules.actions.placement import action_at
from render.catalogue import _
from render.words.components import effects_text, sentence
from render.words.hooks import first_text, in_play
from render.words.kit.question import Asked
from render.words.names import counted, name, one_of
from render.words.pools import mine_pool_text, recruit_pool_text


# Translators: The detail of an option in a menu, cut at 100 characters.
def space_text(asked: Asked, space: str) -> str:
    """What a space would do for the asked player now, as an option's detail."""
    position, state = asked.position, asked.position.state
    if text := first_text(words.space_text(asked, space) for words in in_play(state.setup)):
        return text
    effects = sentence(effects_text(action_at(position, asked.seat, space).effects))
    group = position.box.spaces[space].group if space in position.box.spaces else ""
    if space in dict(state.capital_tiles):
        return f"{effects} · {recruit_pool_text(state)}" if group == "recruit" else effects
    if group in CAPITAL_ACTIONS:
        return capital_action_text(position, group)
    match group:
        case "council":
            return _council_text(position, space)
        case "mine":
            # Translators: "That Resource" is the one printed on the Mine space.
            return _("That Resource and one of: {pool}").format(pool=mine_pool_text(state))
        case "evacuation":
            vp = evacuation_vp(position, asked.seat)
            return _("Score {vp} VP now; only once a game").format(vp=vp)
        case _:
            return effects


# Translators: The detail of an option in a menu, cut at 100 characters.
def capital_action_text(position: Position, action: str) -> str:
    if action == "construct":
        return _("Build a building, or the Superproject in your Focus")
    if action == "recruit":
        return _("Take one of: {pool}").format(pool=recruit_pool_text(position.state))
    return _("Set one die and roll the other for a Breakthrough")


# Translators: The detail of an option in a menu, cut at 100 characters. Both are amounts: "2
# Workers", "1 Morale".
def supply_text(asked: Asked) -> str:
    at_top = asked.player.morale == TOP_MORALE
    vp = asked.position.board(asked.seat).supply_at_top_vp
    return _("Wake {workers} and gain {reward}").format(
        workers=counted("workers", sum(asked.player.tired.values())),
        reward=counted("vp", vp) if at_top else counted("morale", 1),
    )


# Translators: The detail of an option in a menu, cut at 100 characters. {actions} is such as
# "Construct or Research".
def _council_text(position: Position, space: str) -> str:
    copies = one_of(map(name, full_capital_actions(position)))
    if space != "council_left":
        return _("Copy {actions}").format(actions=copies)
    if copies:
        return _("Become First Player, and you may copy {actions}").format(actions=copies)
    return _("Become First Player. No Capital Action is full, so there is none to copy")
