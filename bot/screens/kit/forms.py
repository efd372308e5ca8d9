"""Pop-up forms. Like presses, their answers are routed by `custom_id` and survive a restart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import TextStyle, ui

from bot.screens.kit.press import Press


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    example: str
    value: str = ""
    longest: int = 100
    paragraph: bool = False


@dataclass(frozen=True)
class Form:
    title: str
    press: Press
    fields: Sequence[Field]

    def to_modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.press.custom_id, timeout=None)
        for field in self.fields:
            box: ui.TextInput[Any] = ui.TextInput(
                custom_id=field.key,
                placeholder=field.example,
                default=field.value or None,
                max_length=field.longest,
                required=False,
                style=TextStyle.paragraph if field.paragraph else TextStyle.short,
            )
            modal.add_item(ui.Label(text=field.label, component=box))
        modal.stop()
        return modal


def answers(submitted: dict[str, Any]) -> dict[str, str]:
    """By field. Discord wraps each box in a label or, for older clients, in a row."""
    boxes = [
        box
        for wrapper in submitted.get("components", [])
        for box in wrapper.get("components") or [wrapper.get("component", {})]
    ]
    return {box["custom_id"]: box.get("value") or "" for box in boxes if "custom_id" in box}
