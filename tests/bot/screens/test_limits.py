"""Every question of many rich games, with the longest names, fits in a Discord message."""

from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace

import discord
import pytest

from bot.chat.wire.emoji import with_emoji
from bot.chat.wire.layout import lay_out
from bot.chat.wire.message import Message
from bot.chat.wire.v2.layout import lay_out_v2
from bot.screens.kit import boards, text
from bot.screens.kit.icons import icon
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Aside, Passage, Question, Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.look import boards as lookups
from bot.screens.look import facts
from bot.screens.play import panel
from bot.screens.play.turn_message import TurnMessage
from bot.store.rows import GameRow, Preferences, SeatRow
from bot.tables.model.posts import TurnPost
from bot.tables.model.table import Person, Place, Table
from bot.tables.past.history import Stretch
from engine import Game, Setup
from engine.model.state import Placement
from engine.model.terms import ASSETS, BREAKTHROUGHS, WORKERS
from render.catalogue import LANGUAGES, speaking
from render.pictures import EMOJI, Picture
from render.words.options.typed import meant
from tests.bot.backstage import backstage, ends_the_game, play_well
from tests.bot.driver import labels, menu_options, parts
from tests.bot.tables import sitting
from tests.render.picture_positions import crowded

# Escaping makes three characters of each.
LONGEST_NAME = "@" * 32
EVERY_EMOJI = {key: discord.PartialEmoji(name=f"{key}_0000", id=2**62) for key in EMOJI}


class Backdrop:
    """Stands in for the services: a game's past, and a painter whose every picture fails."""

    def __init__(self):
        self.so_far = []
        self.tables, self.painters = SimpleNamespace(archive=self), self

    async def stretch(self, table, after=-1):
        return Stretch(self.so_far[-150:], set(range(0, len(self.so_far[-150:]), 2)))

    async def scores_by_era(self, table):
        return [[100] * len(table.seats)] * 7

    async def try_to_draw(self, *drawing):
        return None

    def request_of(self, user_id):
        elsewhere = SimpleNamespace(place=Place(0, 0, ""))
        return Request(self, Person(user_id, "", ""), Preferences(), elsewhere, {})


@pytest.fixture
def news_told_once(monkeypatch):
    """Every panel carries a long catch-up, which is told anew for each phase and seat."""
    tell, told = panel.news, {}

    def news(table, events, view, *more):
        key = view.era, view.position.state.phase, view.seat
        if key not in told:
            fresh = tell(table, events, view, *more)
            told[key] = replace(fresh, within=cache(fresh.within))
        return told[key]

    monkeypatch.setattr(panel, "news", news)


EVERY_MODULE = ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")
MODULES = {5: EVERY_MODULE, 6: ("chronobot",), 7: (*EVERY_MODULE, "planned-experiments")}


def rich_game(seed):
    variants = dict.fromkeys(
        ("choose_evacuation", "endgame_draft", "simultaneous_power_up"), seed in (4, 5, 7)
    )
    modules = MODULES.get(seed, ())
    players = 2 if "chronobot" in modules else 4
    game = Game(Setup(players=players, side="ab"[seed % 2], modules=modules, **variants), seed)
    random = Random(seed)
    for player in game.position.players[modules == ("chronobot",) :]:
        player.stock = dict.fromkeys(ASSETS, 30)
        player.active = dict.fromkeys(WORKERS, 3)
        player.breakthroughs = tuple(sorted(random.sample(BREAKTHROUGHS, 7)))
    return game


def table_of(game):
    row = GameRow(
        id=10**9,
        guild_id=2**62,
        channel_id=2**62,
        title="@" * 200,
        author_id=1,
        status="playing",
        seed=str(2**128 - 1),
        head=1,
        created_at=0,
        touched_at=0,
    )
    users = range(1, game.setup.players + 1)
    table = Table(row, [SeatRow(user_id=user, name=LONGEST_NAME, prompt=9999) for user in users])
    table.game = game
    table.preferences = {n + 1: Preferences(away_until=2**31) for n in range(4)}
    return table


def check(screen):
    """Checks both layouts, and returns the classic one's controls as Discord gets them."""
    if in_v2 := lay_out_v2(screen):
        check_v2(in_v2)
    return check_message(lay_out(screen))


def check_v2(message):
    """Returns its text and its controls."""
    return check_v2_payload(message.to_edit(EVERY_EMOJI)["view"].to_components())


def check_v2_payload(components):
    found = list(parts(components))
    texts = [part["content"] for part in found if "content" in part]
    assert len(found) <= 40
    assert all(texts)
    assert sum(map(text.length, texts)) <= 4000
    assert all(len(part["components"]) <= 5 for part in found if part["type"] == 1)
    return "\n".join(texts), check_controls([part for part in found if "custom_id" in part])


def check_message(message):
    payload = message.to_edit({})
    assert text.length(message.content) <= 2000
    embeds = [text.length(embed.description) for embed in payload["embeds"]]
    assert max(embeds, default=0) <= 4096
    assert sum(embeds) <= 6000
    assert not message.overflow.endswith("…")
    rows = payload["view"].to_components()
    assert len(rows) <= 5
    return check_controls([control for row in rows for control in row["components"]])


def check_controls(controls):
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        assert len(control["custom_id"]) <= 100
        assert text.length(control.get("label", "")) <= 80
        assert 1 <= len(control.get("options", [None])) <= 25
        for option in control.get("options", []):
            assert all(
                text.length(option.get(k, "")) <= 100 for k in ("label", "value", "description")
            )
    return controls


@pytest.mark.parametrize(
    ("seed", "language"),
    [*((seed, "en") for seed in range(7)), *((7, tag) for tag in LANGUAGES[1:])],
)
@pytest.mark.usefixtures("news_told_once")
async def test_every_option_is_on_a_panel_that_fits_and_can_be_typed(seed, language):
    with speaking(language):
        await play_checking(seed)


def check_offers(prompt, written, controls):
    """Every option can be picked, and one on a button has its price and its result in sight."""
    assert all(line in written for line in (prompt.question, *prompt.notes))
    assert not {"\x02", "\x03"} & set(with_emoji(written, {}))
    on_buttons = {Press.parse(c["custom_id"]).subject: c["label"] for c in controls if "label" in c}
    in_menus = {option["value"] for control in controls for option in control.get("options", [])}
    for choice in prompt.choices:
        if choice.key in on_buttons:
            assert choice.terms in written or choice.terms in on_buttons[choice.key]
            assert choice.detail in written
        else:
            assert prompt.parts or choice.key in in_menus


async def play_checking(seed):
    game, random, services = rich_game(seed), Random(seed), Backdrop()
    table = table_of(game)
    while not game.over:
        seat = game.waiting()[0]
        options = game.options(seat)
        screen = await panel.panel(
            services, table, Viewer(seat + 1), notice="n" * 150, note="*" * 999
        )
        (prompt,) = [block.prompt for block in screen.body if isinstance(block, Question)]
        assert [choice.key for choice in prompt.choices] == options
        assert len({choice.label for choice in prompt.choices}) == len(options)
        classic = lay_out(screen)
        assert prompt.question in classic.content
        check_offers(prompt, classic.content + classic.overflow, check_message(classic))
        # As it is when the picture can be drawn.
        screen.picture = Picture("board.png", b"", "A board")
        screen.body = [block for block in screen.body if not isinstance(block, Aside)]
        check_offers(prompt, *check_v2(lay_out_v2(screen)))

        building = [key for key in options if key.startswith("construct:") and key[-1].isalpha()]
        key = random.choice(building or [key for key in options if key != "pass"] or options)
        choice = prompt.choice(key)
        for typed in (key.upper(), choice.label, text.clip(choice.marked(choice.suggestion), 100)):
            assert meant(typed, prompt.choices) == [choice]
        services.so_far += game.apply(seat, key)

    await check_look_ups(services, table)


async def check_look_ups(services, table):
    request = services.request_of(1)
    for board in boards.board_choices(table):
        check(await lookups.board_screen(request, table, board.key, as_text=True))
    check(await facts.show_score(request, table))
    check(await facts.show_decks(request, table))
    for seat in table.seats[table.game.setup.modules == ("chronobot",) :]:
        check(await facts.show_ledger(services.request_of(seat.user_id), table))


async def test_the_most_crowded_table_is_told_in_full():
    game = crowded()
    spaces = [*game.position.box.spaces, *["purify", "trade"] * 3, "evacuation"]
    for seat, player in enumerate(game.position.players):
        player.busy = tuple(Placement(s, "administrator", "tired", True) for s in spaces[seat::4])
    table = table_of(game)
    await check_look_ups(Backdrop(), table)
    for seat in range(4):
        board = boards.Board("warp", table, game.view(seat))
        check(await board.put_on(Screen(""), Backdrop(), as_text=True, aside=True))


async def test_a_story_of_any_length_leaves_room_for_whoever_is_next():
    game, events = Game(Setup(players=4), 1), []
    while not game.secret:
        events += game.apply(game.waiting()[0], game.options(game.waiting()[0])[-1])
    post = TurnPost(-1, 1, picture=False, ping=(), undone_by=LONGEST_NAME)
    for count in range(len(events)):
        message = TurnMessage(table_of(game), post, game.view(), events[count:], (), range(4))
        check(await message.screen(Backdrop()))


@pytest.mark.parametrize(("part", "limit"), [("content", 2000), ("overflow", 4096)])
def test_icons_give_way_to_words(part, limit):
    emoji = {"gold": discord.PartialEmoji(name="gold_0000", id=2**62)}
    drawn = f"{emoji['gold']} "

    def sent(written):
        body = Message(**{"content": "", part: written}).to_send(emoji)
        return body["content"] or body["embeds"][0].description

    room = limit - len(drawn)
    assert sent(icon("gold") + "x" * room) == drawn + "x" * room
    assert sent(icon("gold") + "x" * (room + 1)) == "x" * (room + 1)
    assert sent(icon("gold") + "x" * (limit + 1)) == "x" * (limit - 1) + "…"
    assert sent(text.clip("x" + icon("gold"), 5)) == "x…"
    assert sent(icon("unknown") + "x") == "x"


def test_a_text_too_long_for_one_embed_goes_on_in_a_second():
    lines = [f"{number:099}" for number in range(59)]
    message = lay_out(Screen("", Passage(lines)))
    check_message(message)
    assert "\n".join(e.description for e in message.to_send({})["embeds"]).splitlines() == lines


async def test_the_log_the_past_and_the_statistics_fit(server, monkeypatch):
    players = [server.person(f"player{n}") for n in range(4)]
    people = [Person(player.id, LONGEST_NAME, player.name) for player in players]
    async with backstage(server) as tables:
        table = await sitting.start(tables, people, server.channel.id)
        _, last = await play_well(tables, table, ends_the_game)
    server.sql("UPDATE games SET title = ?, guild_id = ?", "@" * 200, server.guild.id)
    # Sending cuts a screen that is too long, so it is measured before.
    sent, to_edit = [], Message.to_edit
    monkeypatch.setattr(Message, "to_edit", lambda m, emoji: sent.append(m) or to_edit(m, emoji))

    reader = await server.to_move()
    await reader.types_in_dm("settings", boards="text")
    await reader.types_in_dm("games")
    await reader.types_in_dm("notes", add="@" * 1000)
    await reader.types_in_dm("notes", add="@" * 1000)
    await reader.types_in_dm("log", era=1)
    turns = []
    while "Later" in labels(reader.panel):
        turns += [option["value"] for option in menu_options(await reader.presses("Later"))]
    assert len(turns) > 100
    for turn in turns[::10]:
        await reader.sends_press("past:1:0:0:", turn)
    assert "🏆" in (await reader.types_in_dm("choose", option=last)).content
    await reader.types("stats")
    assert "**Players**" in sent[-1].content
    for message in list(sent):
        check_message(message)
