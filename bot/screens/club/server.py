"""`/server`: where games go, who hears of them, who referees, and the usual options."""

from collections.abc import Sequence
from functools import partial

from bot.screens.club import templates as template_menus
from bot.screens.club.access import require_manager
from bot.screens.club.posts import TAG_NAMES
from bot.screens.kit.commands import Audience, Section, command
from bot.screens.kit.places import permission_names
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Menu, Option, PickedFrom, Picker, Screen
from bot.screens.kit.verbs import Verb, id_in, number_in, unknown_button
from bot.screens.table.homes import trouble_with_threads
from bot.store.club.servers import ServerSettings
from bot.tables.model import options
from bot.tables.model.languages import own_name
from render.catalogue import LANGUAGES, N_, _, speaking
from render.words.names import all_of

SERVER = Verb("server")
# Its subject is the setting's name.
SET_SERVER = Verb("server_set")
# The subject of the first is a page, and that of the second an option's key.
DEFAULTS = Verb("server_defaults")
SET_DEFAULT = Verb("server_default")

_PICKED = ("home_id", "results_id", "ping_role_id", "referee_role_id")
_HOSTS_LANGUAGE = "any"
_MENUS_ON_A_PAGE = 4


@command(
    "server",
    N_("Set up this server: a home for games, results, roles and default options"),
    section=Section.SERVER,
    audience=Audience.MANAGERS,
)
async def show_settings(request: Request) -> Screen:
    require_manager(request)
    return _screen(request, await request.server_settings())


@SERVER.on_press_anywhere
async def back_to_settings(request: Request, _pressed: Pressed) -> Screen:
    return await show_settings(request)


@SET_SERVER.on_press_anywhere
async def set_channel_or_role(request: Request, pressed: Pressed) -> Screen:
    require_manager(request)
    if pressed.subject not in _PICKED:
        raise unknown_button()
    picked = id_in(pressed.values[0]) if pressed.values else None
    # That role has the server's own id.
    if picked == request.guild_id and pressed.subject.endswith("role_id"):
        raise Declined(_("Pick a role that not everyone has."))
    settings = await request.club.servers.change(request.guild_id, {pressed.subject: picked})
    has_tags = False
    if settings.home_id:
        with speaking(settings.language or request.preferences.speaks):
            has_tags = await request.channel.premises.add_tags(settings.home_id)
    return _screen(request, settings, has_tags=has_tags)


def _screen(request: Request, settings: ServerSettings, *, has_tags: bool = False) -> Screen:
    home, results = _mention("#", settings.home_id), _mention("#", settings.results_id)
    ping, referees = _mention("@&", settings.ping_role_id), _mention("@&", settings.referee_role_id)
    lines = [
        _("**This server.** All of it is optional, and changes are saved at once."),
        _("🏠 **Home**: {channel}").format(channel=home),
        _("-# A channel or forum in which each game gets its own thread"),
        *_warnings(_home_troubles(request, settings.home_id, has_tags)),
        _("🏁 **Results**: {channel}").format(channel=results),
        _("-# Where finished games are posted"),
        *_warnings(_results_troubles(request, settings.results_id)),
        _("🔔 **Ping**: {role}").format(role=ping),
        _("-# The role that hears of each new lobby"),
        *_warnings(_ping_troubles(request, settings.ping_role_id)),
        _("⚖️ **Referees**: {role}").format(role=referees),
        _("-# They can use `/referee` and run a `/league`, as you can"),
    ]
    picker = partial(_picker, request, settings)
    pickers = [
        picker("home_id", "homes", _("🏠 Home for games")),
        picker("results_id", "channels", _("🏁 Channel for results")),
        picker("ping_role_id", "roles", _("🔔 Role to ping")),
        picker("referee_role_id", "roles", _("⚖️ Referee role")),
    ]
    buttons = [Button(_("Default options…"), DEFAULTS.press())]
    return Screen(*lines, controls=[*pickers, buttons])


def _mention(sign: str, number: int | None) -> str:
    return f"<{sign}{number}>" if number else _("not set")


def _picker(
    request: Request, settings: ServerSettings, name: str, of: PickedFrom, placeholder: str
) -> Picker:
    premises, picked = request.channel.premises, getattr(settings, name) or 0
    found = premises.can_ping(picked) if of == "roles" else premises.lacks(picked, "posts")
    press = SET_SERVER.press(subject=name)
    return Picker(placeholder, press, least=0, of=of, picked=[] if found is None else [picked])


def _warnings(troubles: Sequence[str]) -> list[str]:
    return [f"⚠️ {trouble}" for trouble in troubles]


def _home_troubles(request: Request, home_id: int | None, has_tags: bool) -> list[str]:
    if home_id is None:
        return []
    if trouble := trouble_with_threads(request, home_id):
        return [f"{trouble} {_('Until then, a lobby opens where `/game new` is typed.')}"]
    if has_tags or not request.channel.premises.lacks_tags(home_id):
        return []
    line = _(
        "The forum lacks the tags {tags}, so its posts go without. Add them yourself, or give me "
        "{permissions} there and pick it again."
    )
    tags = all_of(f"**{_(name)}**" for name in TAG_NAMES.values())
    return [line.format(tags=tags, permissions=permission_names(["manage_channels"]))]


def _results_troubles(request: Request, channel_id: int | None) -> list[str]:
    missing = request.channel.premises.lacks(channel_id, "posts") if channel_id else []
    if missing is None:
        return [_("That channel is gone.")]
    # A result is plain text.
    if missing := [name for name in missing if name in ("view_channel", "send_messages")]:
        line = _("I lack {permissions} there, so no results are posted.")
        return [line.format(permissions=permission_names(missing))]
    return []


def _ping_troubles(request: Request, role_id: int | None) -> list[str]:
    can_ping = request.channel.premises.can_ping(role_id) if role_id else True
    if can_ping is None:
        return [_("That role is gone.")]
    if can_ping:
        return []
    line = _("I cannot ping that role. Let anyone mention it, or give me {permissions}.")
    return [line.format(permissions=permission_names(["mention_everyone"]))]


# The default options.


@DEFAULTS.on_press_anywhere
async def show_defaults(request: Request, pressed: Pressed) -> Screen:
    require_manager(request)
    pages = _pages(request, await request.server_settings())
    return _defaults_screen(pages, number_in(pressed.subject or "0") % len(pages))


@SET_DEFAULT.on_press_anywhere
async def set_default(request: Request, pressed: Pressed) -> Screen:
    require_manager(request)
    changes: dict[str, object]
    notice: list[str] = []
    if pressed.subject == options.LANGUAGE.key:
        changes = {"language": pressed.picked if pressed.picked in LANGUAGES else None}
    else:
        template = (await request.server_settings()).template
        template, notice = template_menus.changed(template, pressed.subject, pressed.values)
        changes = {"template": template}
    pages = _pages(request, await request.club.servers.change(request.guild_id, changes))
    keys = [[menu.press.subject for menu in page] for page in pages]
    page = next((number for number, on_it in enumerate(keys) if pressed.subject in on_it), 0)
    return _defaults_screen(pages, page, notice)


def _pages(request: Request, settings: ServerSettings) -> list[list[Menu]]:
    offered = [option for option in options.menus() if option is not options.LANGUAGE]
    menus = template_menus.menus(
        request, settings.template, offered, lambda key: SET_DEFAULT.press(subject=key)
    )
    languages = [Option(own_name(tag), tag, default=tag == settings.language) for tag in LANGUAGES]
    hosts = Option(_("Language: that of each host"), _HOSTS_LANGUAGE, default=not settings.language)
    press = SET_DEFAULT.press(subject=options.LANGUAGE.key)
    menus.insert(1, Menu(_("Language"), press, [hosts, *languages]))
    return [menus[n : n + _MENUS_ON_A_PAGE] for n in range(0, len(menus), _MENUS_ON_A_PAGE)]


def _defaults_screen(pages: list[list[Menu]], page: int, notice: Sequence[str] = ()) -> Screen:
    buttons = [
        Button(_("More options…"), DEFAULTS.press(subject=str((page + 1) % len(pages)))),
        Button(_("Back"), SERVER.press()),
    ]
    line = _("**Default options.** A new lobby begins with these, and its host can change them.")
    return Screen(*notice, line, controls=[*pages[page], buttons])
