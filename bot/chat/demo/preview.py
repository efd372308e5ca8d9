"""simcord's preview, made fit to play on. Only this file uses simcord's private parts."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

import simcord
from aiohttp import web
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.preview import Preview, _action_plans, _messages, _queries, _snapshot
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.chat.demo.links import link_channels
from bot.chat.demo.places import Place, Places

OUR_FILES = {"/demo.js": "application/javascript", "/demo.css": "text/css"}
OUR_TAGS = '<link rel="stylesheet" href="/demo.css"><script type="module" src="/demo.js"></script>'
# Above the ids that simcord gives to a message's other components.
FIRST_CONTROL_ID = 1000
# With simcord's fifty, a change of person takes seconds. A button loads earlier ones.
MESSAGES_SHOWN = 10

_PRESSES = ("click", "select", "modal_submit", "run_command", "send_message")


def emoji_address(emoji_id: int) -> str:
    return f"{CDN_BASE}/emojis/{emoji_id}.png"


_latest_messages = _snapshot._history_window


def _with_panel(page: _Page, visible: list[Message]) -> tuple[Any, list[Message], Any]:
    """The messages to show, with the one last pressed: a panel stays put as the game goes on."""
    target, shown, history = _latest_messages(page, visible)
    pressed = [receipt["target"]["messageId"] for receipt in page.activity if receipt["target"]]
    if pressed and not history["hasAfter"]:
        earlier = visible[: -len(shown)]
        shown = [message for message in earlier if str(message.id) == pressed[-1]] + shown
    return target, shown, history


def _no_index(preview: Preview, page: _Page, visible: list[Message]) -> Any:
    """Lists nothing for the hidden sidebar, which would parse the whole channel at each press."""
    return _queries._message_navigation(preview, page, [])


_names_in = _messages._markdown_context


def _with_channels(preview: Preview, *where: Any, **how: Any) -> dict[str, Any]:
    """The names that a message may mention. simcord would name no channel in a DM."""
    names = _names_in(preview, *where, **how)
    return names | {"channels": _channel_names(preview)}


def _channel_names(preview: Preview) -> dict[str, str]:
    channels = preview.env.backend.channels.values()
    return {str(channel.id): channel.name for channel in channels if channel.name}


def _preset(control: Mapping[str, Any]) -> tuple[str, ...]:
    """What a menu shows as picked."""
    options = [option["value"] for option in control.get("options", []) if option.get("default")]
    return (*options, *(str(value["id"]) for value in control.get("default_values") or []))


# simcord has no settings for these.
vars(_messages).update(_markdown_context=_with_channels)
vars(_snapshot).update(
    HISTORY_WINDOW_SIZE=MESSAGES_SHOWN, _history_window=_with_panel, _message_navigation=_no_index
)
vars(_action_plans).update(HISTORY_WINDOW_SIZE=MESSAGES_SHOWN, HISTORY_STEP=MESSAGES_SHOWN // 2)


class DemoPreview(Preview):
    """A preview that loses no press, and whose pages can each go to any place."""

    # simcord forgets a page that has slept for ten minutes.
    _PAGE_LEASE_SECONDS = 24 * 3600.0

    def __init__(
        self,
        env: simcord.Env,
        places: Places,
        assets: Mapping[str, tuple[str, bytes]],
        port: int | None,
    ) -> None:
        super().__init__(
            env,
            places.channel,
            tuple(places.people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=assets,
            port=0,
        )
        self.places = places
        self._server = _DemoServer(self, port or 0)
        # simcord refuses whatever overlaps its work, and a page never recovers from that.
        self._one_at_a_time = asyncio.Lock()
        self._control_ids: dict[tuple[int, str, tuple[str, ...]], int] = defaultdict(
            count(FIRST_CONTROL_ID).__next__
        )

    async def pass_time(self, seconds: float) -> None:
        """Moves the clock on, and shows what the bot did meanwhile."""
        async with self._one_at_a_time:
            await self.env.advance_time(seconds)
            await self.refresh()

    def place_of(self, context_id: str | None) -> Place:
        page = self._get_page(context_id)
        place = self.places.find(f"{page.viewer.id}/{page.channel_id}")
        assert place
        return place

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            page = self._get_page(context_id)
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            is_press = body.get("kind") in _PRESSES
            if is_press:
                # The reply will be at the end of the history.
                page.window_end_id = None
            self.channel = self.place_of(context_id).channel
            try:
                # simcord drops a press that crosses a refresh, lest its button has been replaced.
                # Here a button's id is never another's.
                current = {**body, "published_revision": page.revision}
                receipt = await super()._action(context_id, current)
            finally:
                self.channel = self.places.channel
            if is_press:
                for other in list(self._pages.values()):
                    # A rejected press was on something that is gone, which its own page must show.
                    if other is not self._python and (other is not page or receipt["rejected"]):
                        self._publish(other)
            return receipt

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        plan = super()._prepare_action(page, kind, body)
        if kind == "viewer" and (place := self.places.find(str(body["viewer_id"]))):
            page.channel_id = place.channel.id
        if kind == "select":
            # The page keeps a menu's last pick under its id, and never sends the same one again.
            used = int(body["control_key"].rpartition(":")[2])
            for key in [key for key, number in self._control_ids.items() if number == used]:
                del self._control_ids[key]
        return plan

    def _viewer(self, viewer_id: Any) -> Any:
        """Takes a place's key for a viewer's id, which is how a page asks to go there."""
        place = self.places.find(str(viewer_id))
        return place.viewer if place else super()._viewer(viewer_id)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        # Another page's press may be under way in another channel.
        busy_in, self.channel = self.channel, self.places.channel
        try:
            return super()._open_page(viewer_id, target_id)
        finally:
            self.channel = busy_in

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Leaves scrolling to our script."""

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        if page.channel_id not in self.env.backend.channels:
            # The thread has been deleted, and simcord would lock the page.
            page.channel_id = self.places.channel.id
        # The page knows a control by its id, which would otherwise be only its position.
        for message in self.env.backend.messages.get(page.channel_id, {}).values():
            for component in walk_components(message.components):
                if "custom_id" in component:
                    # The page reads what a menu has picked only when the menu is new to it.
                    key = message.id, component["custom_id"], _preset(component)
                    component["id"] = self._control_ids[key]
        super()._publish(page, reason=reason)
        link_channels(page.snapshot["messages"], _channel_names(self))

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """Serves a picture as it is. simcord would start a process to check each, every time."""
        _page, asset, data = self._authorized_asset(context_id, asset_id)
        if asset.contentType != "image/png":
            return await super()._prepare_asset(context_id, asset_id, **how)
        asset.width, asset.height = Image.open(BytesIO(data)).size
        asset.validated = True
        return asset.contentType, data, asset.filename


class _DemoServer(PreviewServer):
    """Adds our script and styles to the page, and tells the script of the places."""

    preview: DemoPreview
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | dict.fromkeys(
        [*OUR_FILES, "/places"], ""
    )

    async def _static(self, request: web.Request) -> Any:
        headers = self._SECURITY_HEADERS
        if request.path == "/places":
            return web.json_response(self._places(request), headers=headers)
        if content_type := OUR_FILES.get(request.path):
            text = Path(__file__).with_name(request.path[1:]).read_text(encoding="utf-8")
            return web.Response(text=text, content_type=content_type, headers=headers)
        response = await super()._static(request)
        if request.path == "/":
            response.text = response.text.replace("</head>", f"{OUR_TAGS}</head>")
        return response

    def _places(self, request: web.Request) -> list[dict[str, Any]]:
        if not self._authorized(request):
            raise web.HTTPUnauthorized
        try:
            here = self.preview.place_of(request.headers.get("X-Simcord-Context"))
        except simcord.SetupError:
            raise web.HTTPGone from None
        return self.preview.places.look_from(here)
