"""A league in words and pictures: its terms, sign-ups, rounds and standings."""

from collections.abc import Sequence

from bot.club.standings import POINTS_FOR_A_WIN, Standing, standings
from bot.host.painting import Painters
from bot.screens.kit import names, text
from bot.screens.kit.screen import Button, Passage, Screen, Style
from bot.screens.kit.verbs import verb_named
from bot.screens.table.lobby_message import terms_of
from bot.screens.table.options import setup_notes
from bot.store.club.bulletins import Bulletin
from bot.store.club.leagues import NOT_PLAYED, Fixture, League
from bot.tables.model import templates
from engine.corrections.schema import Components
from render import pictures
from render.catalogue import _, ngettext
from render.people import Name
from render.pictures import Picture
from render.words.names import all_of
from render.words.odds import with_decimal_mark

MOST_PICTURED = 32
# The channel's message names the first places, and its picture has the rest.
_LEADING_PLACES, _MOST_LEADERS = 3, 8


def button(league: League, label: str, verb: str, style: Style = Style.PLAIN) -> Button:
    return Button(label, verb_named(verb).press(subject=str(league.row.id)), style)


def title(league: League) -> str:
    return f"🏆 {text.escaped(league.row.name)}"


def entrants_names(league: League) -> dict[int, Name]:
    """By entrant, names of which no two look alike. They are not yet escaped."""
    people = names.of_people([(one.name, one.username) for one in league.entrants])
    return {one.id: name for one, name in zip(league.entrants, people, strict=True)}


def terms_lines(league: League) -> list[str]:
    row = league.row
    shape = _("{rounds} at tables of {size}").format(
        rounds=ngettext("{n} round", "{n} rounds", row.rounds), size=row.table_size
    )
    return [" · ".join([shape, *terms_of(templates.sample(row.template))])]


def scoring_note(league: League) -> str:
    size = league.row.table_size
    points = ", ".join(
        str(POINTS_FOR_A_WIN * (size - place) // (size - 1)) for place in range(1, size + 1)
    )
    line = _("-# Points by place: {points}. Ties go to more wins, then to stronger opponents.")
    return line.format(points=points)


def signed_up_lines(league: League) -> list[str]:
    named = entrants_names(league)
    people = [text.bold(named[one.id].display) for one in league.active()]
    if not people:
        return [_("Nobody has signed up yet.")]
    count = _("Signed up ({count}):").format(count=len(people))
    return [count, *(", ".join(people[n : n + 16]) for n in range(0, len(people), 16))]


def sign_up_screen(league: League, components: Components) -> Screen:
    """The channel's message on which people sign up. It stays as the record of who did."""
    row = league.row
    if row.stage == "over" and not row.round:
        return Screen(f"## {title(league)}", _("This league was called off."))
    lines = [f"## {title(league)}", *terms_lines(league)]
    lines += [*setup_notes(templates.sample(row.template), components), scoring_note(league)]
    if row.stage == "signing_up":
        lines.append(_("Sign up to play one game in each round. I seat you and ping you."))
        buttons = [
            button(league, _("Sign up"), "league_join", Style.PRIMARY),
            button(league, _("Leave"), "league_leave"),
            button(league, _("Start…"), "league_ask_start"),
        ]
    else:
        lines.append(_("The league is over.") if row.stage == "over" else _("The league is on."))
        buttons = [button(league, _("Standings"), "league")]
    return Screen(*lines, Passage(signed_up_lines(league)), controls=[buttons])


def table_line(league: League, fixture: Fixture, *, with_state: bool = True) -> str:
    named = entrants_names(league)
    people = ", ".join(text.bold(named[entrant].display) for entrant, _path in fixture.seats)
    if fixture.game_id is None:
        return f"⏳ {_('Table {number}').format(number=fixture.number)} · {people}"
    mark = "▶️" if fixture.is_playing else "🏁"
    where = f"<#{fixture.channel_id}>" if fixture.channel_id else _("not played")
    return f"{mark if with_state else '•'} {where} · {people}"


def round_title(league: League, number: int) -> str:
    return _("Round {round} of {rounds}").format(round=number, rounds=league.row.rounds)


def round_screen(league: League, number: int) -> Screen:
    """The channel's message for a round that has begun. Each game pings its own players."""
    tables = [one for one in league.tables_of(number) if one.game_id != NOT_PLAYED]
    return Screen(
        f"**{title(league)} · {round_title(league, number)}**",
        Passage([table_line(league, fixture, with_state=False) for fixture in tables]),
        controls=[[button(league, _("Standings"), "league")]],
    )


def referees_screen(league: League, bulletin: Bulletin) -> Screen:
    """Says who has cut the league short, or has removed someone from it."""
    who = f"<@{bulletin.user_id}>"
    if bulletin.kind == "cut_short":
        line = _("⚖️ {who}, as referee, has made round {round} the last.")
        return Screen(f"**{title(league)}**", line.format(who=who, round=bulletin.number))
    line = _(
        "⚖️ {who}, as referee, has left {whom} out of the rounds to come. `/league` lets them "
        "rejoin."
    )
    whom = text.bold(entrants_names(league)[bulletin.number].display)
    return Screen(f"**{title(league)}**", line.format(who=who, whom=whom))


def standing_lines(league: League, lines: Sequence[Standing]) -> list[str]:
    named = entrants_names(league)
    return [
        f"{line.place}\\. {text.bold(named[line.entrant.id].display)} · "
        + ngettext("{n} point", "{n} points", line.points)
        + f", {ngettext('{n} win', '{n} wins', line.wins)}"
        + (f" · {_('dropped out')}" if line.entrant.dropped_out else "")
        for line in lines
    ]


async def standings_picture(
    league: League, lines: Sequence[Standing], subtitle: str, painters: Painters, reader: int = 0
) -> Picture | None:
    named = entrants_names(league)
    own = [line for line in lines[MOST_PICTURED:] if line.entrant.user_id == reader]
    rows = tuple(
        pictures.RankingRow(
            line.place,
            named[line.entrant.id],
            (str(line.points), str(line.wins), with_decimal_mark(f"{float(line.opponents):.1f}")),
            marked=line.entrant.user_id == reader,
            faded=line.entrant.dropped_out,
        )
        for line in (*lines[: MOST_PICTURED - len(own)], *own)
    )
    # Translators: The headings of narrow columns. The last is the opponents' mean points.
    columns = _("Points"), _("Wins"), _("Opp.")
    footnote = _("Ties: wins, then opponents' mean points")
    ranking = pictures.Ranking(league.row.name, subtitle, columns, rows, footnote)
    return await painters.try_to_draw(pictures.draw_ranking, ranking)


def winners_line(league: League, lines: Sequence[Standing]) -> list[str]:
    """Who has won the league, unless none of its games has counted."""
    named = entrants_names(league)
    first = [named[one.entrant.id].display for one in lines if one.place == 1 and one.games]
    if not first:
        return []
    players = all_of(map(text.bold, first[:8]))
    line = ngettext(
        "🥇 {players} wins the league.",
        "🥇 {players} share the league.",
        len(first),
        players=players,
    )
    return [line]


def correction_text() -> str:
    return _("⚖️ A referee has voided one of the league's games, so the standings are now these.")


async def standings_post(league: League, number: int, painters: Painters) -> Screen:
    """The channel's message after a round."""
    lines = standings(league, through_round=number)
    is_final = league.row.stage == "over" and number == league.row.round
    if is_final:
        subtitle = _("Final standings")
    else:
        subtitle = _("After round {round} of {rounds}").format(
            round=number, rounds=league.row.rounds
        )
    return Screen(
        f"**{title(league)} · {subtitle}**",
        *(winners_line(league, lines) if is_final else []),
        *standing_lines(
            league, [line for line in lines[:_MOST_LEADERS] if line.place <= _LEADING_PLACES]
        ),
        picture=await standings_picture(league, lines, subtitle, painters),
        controls=[
            [button(league, _("Standings"), "league"), button(league, _("Export"), "league_csv")]
        ],
    )
