"""A form as one of Discord's modals, and the answers that come back from one."""

from typing import Any

from discord import TextStyle, ui

from bot.screens.kit.forms import Form


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.press.custom_id, timeout=None)
    for field in form.fields:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.key,
            placeholder=field.example,
            default=field.value or None,
            max_length=field.longest,
            required=False,
            style=TextStyle.paragraph if field.paragraph else TextStyle.short,
        )
        modal.add_item(ui.Label(text=field.label, description=field.about or None, component=box))
    # Answers are routed by custom_id alone, so discord.py must not keep the modal.
    modal.stop()
    return modal


def answers_in(submitted: dict[str, Any]) -> dict[str, str]:
    """What was written in each box, by its field's key."""
    # Discord wraps each box in a label or, for older clients, in a row.
    boxes = [
        box
        for wrapper in submitted.get("components", [])
        for box in wrapper.get("components") or [wrapper.get("component", {})]
    ]
    return {box["custom_id"]: box.get("value") or "" for box in boxes if "custom_id" in box}
