"""Which of our options a recorded move may stand for."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from engine.model.goods import bundle, spell
from engine.rules.phases.warp import warp_key
from tests.engine.recorded.record import Json, Record

# The record must name these. Above all `copy`: the Chameleon's target decides what becomes of
# its Worker, which the public state does not show until Clean up.
NEVER_GUESSED = {"leader", "power", "warp", "place", "free", "pass", "worker", "copy"}
# The record splits these differently or leaves them out, so the state has the last word.
ALWAYS_SEARCHED = {"pay", "gain", "amount", "refresh"}

# Choices whose value is the second half of one of our keys.
_KINDS = {
    "recruit": "recruit",
    "zaida": "recruit",
    "bonus": "gain",
    "gain": "gain",
    "copy": "copy",
    "take": "mine",
    "seal": "seal",
    "retrieve": "retrieve",
    "anomaly": "anomaly",
    "give_up": "give_up",
}
_CARATACUS = {"gain_paradox": "gain:*paradox", "remove_paradox": "pay:*paradox"}


def candidates(record: Record, index: int, seat: int, options: list[str]) -> list[str]:
    """The options worth trying: the recorded ones, then declining, then what is left open."""
    patterns = list(_patterns(record, index, seat, options))
    named = [key for pattern in patterns for key in options if fnmatchcase(key, pattern)]
    declining = [key for key in options if key == "skip"]
    settled = NEVER_GUESSED | set(map(_kind, patterns))
    left_open = [
        key
        for key in options
        if _kind(key) in ALWAYS_SEARCHED or not (declining or _kind(key) in settled)
    ]
    return list(dict.fromkeys(named + declining + left_open))


def _kind(key: str) -> str:
    return key.partition(":")[0]


def _patterns(record: Record, index: int, seat: int, options: list[str]) -> Iterator[str]:
    step = record.step(index)
    move = step.get("move", {})
    match step["phase"]:
        case "setup":
            yield f"leader:{record.setup['seats'][seat]['leader']}"
        case "power_up":
            yield f"power:{move['exosuits']}"
            yield f"pay:{_spell(move.get('pay', {}))}"
            # Wolfe exchanges after powering, having bought the Cores that he lacked on the way.
            if move.get("wolfe_cores"):
                yield "trade:*"
        case "warp":
            yield warp_key(move["tiles"][seat])
        case "action":
            yield from _turn(move, options)
    for choice in move.get("choices", ()):
        if choice.get("seat", seat) == seat:
            yield from _choice(choice)


def _turn(move: Json, options: list[str]) -> Iterator[str]:
    if move["type"] == "pass":
        yield "pass"
    elif move["type"] == "free":
        yield f"free:{move['space']}"
    elif "via" in move and "pass" in options:
        yield f"free:{move['via']}"
    else:
        yield f"place:{move['space']}"
        yield f"worker:{move['worker']}"


def _choice(choice: Json) -> list[str]:
    match choice:
        case {"build": tile}:
            return [
                f"construct:{tile}",
                f"pay:{_spell(choice.get('pay', {}))}",
                f"lose:{choice.get('worker_from')}_*",
                f"spend:{'+'.join(sorted(choice.get('breakthroughs', ())))}",
                f"spot:{choice['spot']}",
            ]
        case {"research": tile}:
            faces = choice.get("set", [])
            return [
                "research",
                f"set:{'/'.join(faces)}",
                f"set:{'/'.join(reversed(faces))}",
                *(f"reroll:{die}" for die in choice.get("rerolls", ())),
                f"take:{tile}",
            ]
        case {"give": give, "get": get}:
            return [f"trade:{_spell(give)}>{_spell(get)}"]
        case {"samira": resource}:
            return [f"trade:*>{resource}"]
        case {"pay": price}:
            return [f"pay:{_spell(price)}"]
        case {"focus": era}:
            return [f"focus:{era}", f"repay:{choice.get('repay')}"]
        case {"lose_worker": worker, "from": column}:
            return [f"lose:{column}_{worker}"]
        case {"option": option}:
            return [_CARATACUS[option]]
    if named := [f"{_KINDS[name]}:{value}" for name, value in choice.items() if name in _KINDS]:
        return named
    raise ValueError(f"the format has no choice like {choice}")


def _spell(amounts: dict[str, Any]) -> str:
    return spell(bundle(amounts))
