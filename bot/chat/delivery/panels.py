"""Sending a player their panel by DM, and remembering who has had one."""

from bot.chat.delivery.transport import Transport
from bot.screens.kit.screen import Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.play.panel import panel
from bot.screens.table.pick_dms import open_pick
from bot.services import Services
from bot.store.outbox import Asking
from bot.tables.model.posts import PanelPost, decode_post, encode_post
from bot.tables.model.table import Table
from bot.tables.play import reminders
from render.catalogue import speaking


async def own_panel(services: Services, table: Table, seat: int, note: str = "") -> Screen:
    """The seat's panel for a DM, which is in its reader's language whatever the table's."""
    preferences = table.preferences_of(seat)
    viewer = Viewer(table.seats[seat].user_id or 0, text_only=preferences.text_only)
    with speaking(preferences.speaks):
        return await panel(services, table, viewer, note=note)


async def ask_by_dm(services: Services, transport: Transport, post: PanelPost) -> None:
    """Sends the seat its panel, if the question that the post is about is still open."""
    table, topic = transport.table, _topic(post.seat)
    seat = table.seats[post.seat]
    # After an undo the same question is asked again, and the old DM must not count.
    await services.outbox.forget(table.id, topic)
    if not table.is_open or post.move != table.row.told_through:
        return
    if post.prompt not in (None, seat.prompt):
        return
    if seat.user_id is None or await transport.dm_is_closed(seat.user_id):
        return
    note = await services.personal.note(table.id, seat.user_id)
    screen = await own_panel(services, table, post.seat, note)
    silent = not reminders.may_ping(table, post.seat)
    if message := await transport.dm(post.seat, screen, silent):
        await services.outbox.remember(table.id, topic, message.id, encode_post(post))
        if pick := open_pick(table, post.seat):
            asking = Asking(message.id, seat.user_id, encode_post(pick))
            await services.outbox.note_asking(table.id, asking)
        if silent:
            await services.tables.hold_pings(table, [post.seat])


async def last_asked(services: Services, table: Table, seat: int) -> PanelPost | None:
    """The post of the last panel that reached the seat by DM, if one did."""
    sent = await services.outbox.recall(table.id, _topic(seat))
    post = decode_post(sent[1]) if sent else None
    return post if isinstance(post, PanelPost) else None


def _topic(seat: int) -> str:
    return f"dm/{seat}"
