"""A recorded game as read from its file, and how a difference from it is reported."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

FORMAT = 1
# The number of the step that stands for the table as it was laid out.
SETUP = -1
ABSENT = "nothing"


class Mismatch(AssertionError):
    """The engine and the record disagree."""

    def __init__(self, message: str, step: int) -> None:
        super().__init__(message)
        self.step = step


class Record:
    def __init__(self, name: str, data: Json) -> None:
        if data.get("format") != FORMAT:
            raise ValueError(f"{name}: not a recorded game of format {FORMAT}")
        self.name = name
        self.setup: Json = data["setup"]
        self.steps: list[Json] = data["steps"]
        self.final: list[Json] = data["final"]
        self._states = {SETUP: self.setup["state"]}
        for index, step in enumerate(self.steps):
            self._states[index] = merge_patch(self._states[index - 1], step.get("after", {}))

    def step(self, index: int) -> Json:
        if index == SETUP:
            return {"era": 1, "phase": "setup"}
        return self.steps[index] if index < len(self.steps) else {"phase": "end of the record"}

    def state_after(self, index: int) -> Json:
        return self._states[index]

    def mismatch(self, index: int, *problems: str) -> Mismatch:
        step = self.step(index)
        about = ", ".join(f"{key} {step[key]}" for key in ("era", "phase", "seat") if key in step)
        lines = [f"{self.name}, step {index} ({about}):", *problems]
        if "move" in step:
            lines.append(f"recorded move: {step['move']}")
        return Mismatch("\n  ".join(lines), index)


def merge_patch(target: Any, patch: Any) -> Any:
    """RFC 7386. The target is left as it was."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), value)
    return merged


def differences(field: str, recorded: Any, ours: Any) -> Iterator[str]:
    if recorded == ours:
        return
    if isinstance(recorded, dict) and isinstance(ours, dict):
        for key in {**recorded, **ours}:
            yield from differences(
                f"{field}.{key}", recorded.get(key, ABSENT), ours.get(key, ABSENT)
            )
    else:
        yield f"{field}: recorded {recorded}, ours {ours}"
