"""`/game create`: a referee sets a table for other people."""

from typing import Annotated

from bot.club.premises import NoThread
from bot.screens.club.access import require_referee
from bot.screens.kit.commands import Argument, command
from bot.screens.kit.places import posted
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Screen
from bot.screens.table.homes import home_for_threads, new_thread, place_for_lobby
from bot.screens.table.lobby import no_thread_text
from bot.store.club.servers import ServerSettings
from bot.tables.model import options, templates
from bot.tables.model.paces import pace_keys_and_names
from bot.tables.model.table import Change, Person, Place
from bot.tables.seats import inviting
from render.catalogue import N_, _, speaking

_PLAYER = Argument(N_("Someone to invite"))
_PACE = Argument(N_("The clock; otherwise the server's usual one"), choices=pace_keys_and_names)


@command("game create", N_("For referees: invite people to a table at which you do not sit"))
async def create(
    request: Request,
    first: Annotated[Person, _PLAYER],
    second: Annotated[Person, _PLAYER],
    third: Annotated[Person | None, _PLAYER] = None,
    fourth: Annotated[Person | None, _PLAYER] = None,
    pace: Annotated[str | None, _PACE] = None,
) -> Screen:
    await require_referee(request)
    named = [person for person in (first, second, third, fourth) if person]
    if any(person.is_bot for person in named):
        raise Declined(_("A bot cannot be invited. The lobby has a button to add a computer."))
    if len({person.id for person in named}) < len(named):
        raise Declined(_("You have named someone twice. Each person takes one seat."))
    if request.person.id in [person.id for person in named]:
        raise Declined(
            _("For a game that you play in, use `/game new`. Its options can invite people.")
        )
    settings = await request.server_settings()
    template = (
        templates.with_value(settings.template, options.PACE, pace) if pace else settings.template
    )

    def set_table(change: Change) -> None:
        templates.apply(template, change.table, len(named))
        inviting.invite(change, request.person, [person.id for person in named])

    place, notes = await _place(request, settings)
    opening = request.tables.open(place, request.person, set_table)
    table, delay = await posted(request, place.channel_id, opening)
    line = _(
        "They are invited in {channel}, and the game starts when all have joined. You are its host "
        "until then, and can change its options there."
    )
    return Screen(line.format(channel=f"<#{table.row.channel_id}>"), *notes, *delay)


async def _place(request: Request, settings: ServerSettings) -> tuple[Place, list[str]]:
    """As for `/game new`, but a channel that is taken gets a thread without asking."""
    number = await request.club.directory.count_in(request.guild_id) + 1
    with speaking(settings.language or request.preferences.speaks):
        name = _("Anachrony table {number}").format(number=number)
    place, notes = await place_for_lobby(request, settings, name)
    if not await request.tables.open_in(place.channel_id):
        return place, notes
    try:
        return await new_thread(request, settings, home_for_threads(request, settings), name), []
    except NoThread as refusal:
        raise Declined(no_thread_text(refusal.seconds)) from None
