"""The demo, through the requests that its page makes. None of this needs a browser."""

import asyncio
import sqlite3
from contextlib import closing
from uuid import uuid4

import aiohttp
import discord
import pytest
from simcord.components import walk_components

from bot import create_bot
from bot.chat.demo.preview import MESSAGES_SHOWN
from bot.chat.demo.serving import TICK_SECONDS, open_demo


class Page:
    """What the page's scripts do. It knows only what it was last sent."""

    def __init__(self, client):
        self.client, self.headers, self.sequence = client, {}, 0

    async def open(self):
        async with self.client.post("/api/pages", json={}) as response:
            self.state = await response.json()
        self.headers = {"X-Simcord-Context": self.state["context"]["id"]}
        return self

    async def get(self, path):
        async with self.client.get(path, headers=self.headers) as response:
            return await (response.json() if "json" in response.content_type else response.read())

    async def sends(self, kind, **details):
        body = {
            "protocol_version": 3,
            "kind": kind,
            "sequence": self.sequence + 1,
            "request_id": str(uuid4()),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
        }
        async with self.client.post("/api/action", json=body | details, headers=self.headers) as r:
            receipt = await r.json()
        self.sequence = receipt["expectedSequence"]
        await self.polls()
        return receipt["settlement"]

    async def polls(self):
        self.state = await self.get("/api/state")

    def controls(self):
        messages = self.state["messages"].values()
        parts = [part for message in messages for part in walk_components(message["components"])]
        return [part for part in parts if "custom_id" in part]

    def button(self, label):
        return [control for control in self.controls() if control.get("label") == label][-1]

    def menu(self):
        return [control for control in self.controls() if "options" in control][-1]

    async def uses(self, control, *values):
        key = control["control_key"]
        where = {"control_key": key, "target_id": key.split(":")[1]}
        if values:
            return await self.sends("select", values=list(values), **where)
        return await self.sends("click", **where)

    async def presses(self, label):
        assert await self.uses(self.button(label)) == "settled"

    async def types(self, name, **options):
        commands = (await self.get("/api/commands"))["entries"]
        (command,) = [entry for entry in commands if entry["invocation"] == name]
        which = {"command_id": command["commandId"], "path": command["path"]}
        which["schema_fingerprint"] = command["schemaFingerprint"]
        assert await self.sends("run_command", options=options, **which) == "settled"

    async def places(self):
        return {(place["person"], place["label"]): place for place in await self.get("/places")}

    async def goes_to(self, person, label):
        place = (await self.places())[person, label]
        assert await self.sends("viewer", viewer_id=place["key"]) == "settled"

    def shows(self, words):
        return words in str(self.state["messages"])


@pytest.fixture
async def demo(seed, errors, each_picture_once):
    async with open_demo(create_bot()) as preview:
        yield preview


@pytest.fixture
async def page(demo):
    address, capability = demo.url.split("/#")
    headers = {"X-Simcord-Capability": capability}
    async with aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as client:
        yield await Page(client).open()


async def table_of(demo, channel):
    return await demo.env.bot.services.tables.in_channel(channel.id)


def bots_channel(demo, name):
    return discord.utils.get(demo.env.bot.guilds[0].channels, name=name)


async def test_no_press_is_lost_to_the_clock(demo, page, monkeypatch):
    tables, in_tick, go_on = demo.env.bot.services.tables, asyncio.Event(), asyncio.Event()

    async def slow_timer():
        in_tick.set()
        await go_on.wait()

    # The tick lasts until the press has arrived.
    act = demo._action

    async def arrives(*request):
        go_on.set()
        return await act(*request)

    monkeypatch.setattr(tables, "remind", slow_timer)
    monkeypatch.setattr(demo, "_action", arrives)
    tick = asyncio.create_task(demo.pass_time(TICK_SECONDS))
    await in_tick.wait()
    await page.presses("Add computer")
    await tick
    assert page.shows("Computer 2")

    # The page has yet to hear of this one.
    await demo.pass_time(TICK_SECONDS)
    await page.presses("Start")
    assert page.shows("Leader")


async def test_two_pages_press_at_once_and_see_each_others_work(page):
    other = await Page(page.client).open()
    await other.goes_to("Bob", "DMs")
    await asyncio.gather(page.presses("Add computer"), other.types("help"))
    await other.goes_to("Bob", "#anachrony")
    gone = other.button("Start")
    await page.presses("Start")

    # Its place in the row may be another button's by now.
    assert await other.uses(gone) == "rejected"
    await other.presses("Play")


async def test_a_used_menu_is_a_new_one_to_the_page(page):
    """The page would not send the same pick from the same menu again."""
    await page.goes_to("Bob", "#anachrony")
    used = page.menu()
    assert await page.uses(used, used["options"][0]["value"]) == "settled"
    (again,) = [c for c in page.controls() if c["custom_id"] == used["custom_id"]]
    assert again["control_key"] != used["control_key"]


async def test_a_long_channel_shows_its_end_and_the_panel_in_use(demo, page):
    await page.presses("Easy")
    for number in range(MESSAGES_SHOWN):
        await demo.places.people[1].send(demo.channel, f"chat {number}")
    await demo.refresh()
    await page.presses("Hard")
    assert len(page.state["messages"]) == MESSAGES_SHOWN + 1
    assert page.button("Easy")
    assert not page.shows("who is in?")

    assert await page.sends("history", direction="older") == "settled"
    await page.presses("Options")
    assert not page.state["history"]["hasAfter"]


async def test_each_person_picks_a_warp_in_their_own_dms(demo, page):
    await page.presses("Start")
    people = {person.id: person for person in demo.places.people}
    while (table := await table_of(demo, demo.channel)).view().position.state.phase != "warp":
        seat = table.view().waiting()[0]
        person, option = people[table.seats[seat].user_id], table.view(seat).options()[0]
        await person.slash(demo.channel, "choose", option=option)
    places = await page.places()
    assert places["Ann", "DMs"]["unread"] == places["Bob", "DMs"]["unread"] == 1

    for person in ("Ann", "Bob"):
        await page.goes_to(person, "DMs")
        assert len(page.state["messages"]) == 1
        assert (await page.places())[person, "DMs"]["unread"] == 0
        pictures = [a for a in page.state["assets"].values() if a["available"]]
        assert pictures
        for picture in pictures:
            assert (await page.get(f"/api/assets/{picture['id']}")).startswith(b"\x89PNG")
        assert await page.uses(page.menu(), "water") == "settled"
    assert (await table_of(demo, demo.channel)).view().position.state.phase != "warp"


async def test_the_tutorial_ends_in_a_game_that_can_be_seen_and_played(demo, page, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database, database:
        ann = int(page.state["viewerId"])
        database.execute("INSERT INTO tutorials VALUES (?, 'farewell', '')", [ann])
    await page.types("tutorial")
    await page.presses("Play the computer")

    (thread,) = demo.channel.threads
    await page.goes_to("Ann", thread.name)
    await page.presses("Play")
    assert page.shows("Choose your Leader")


async def test_only_dee_manages_the_server_and_she_has_no_seat(demo):
    ann, bob, _cy, _dee = people = demo.places.people
    members = [await demo.env.bot.guilds[0].fetch_member(person.id) for person in people]
    assert [member.name for member in members if member.guild_permissions.manage_guild] == ["Dee"]
    seats = (await table_of(demo, demo.channel)).seats
    assert [seat.user_id for seat in seats] == [ann.id, bob.id, None]


async def test_a_forum_post_is_a_place_with_tags_where_a_role_is_pinged(demo, page):
    tags = [discord.ForumTag(name="Open"), discord.ForumTag(name="Playing")]
    forum = await bots_channel(demo, "games").edit(available_tags=tags)
    referees = discord.utils.get(forum.guild.roles, name="Referees")
    await forum.create_thread(
        name="Spring final",
        content=f"{referees.mention} and {demo.places.people[3].mention}",
        applied_tags=forum.available_tags[1:],
        allowed_mentions=discord.AllowedMentions(roles=True, users=False),
    )
    places = await page.places()
    assert places["Cy", "Spring final"]["tags"] == ["Playing"]
    assert places["Cy", "Spring final"]["parent"] == places["Cy", "#games"]["channel"]
    assert [places[name, "Spring final"]["unread"] for name in ("Ann", "Cy", "Dee")] == [0, 1, 0]

    await page.goes_to("Cy", "Spring final")
    assert page.shows("@Referees")
    assert (await page.places())["Cy", "Spring final"]["unread"] == 0


async def test_a_page_leaves_a_thread_that_is_deleted(demo, page):
    post = await bots_channel(demo, "games").create_thread(name="Brief", content="Hello")
    await page.goes_to("Bob", "Brief")
    await post.thread.delete()
    await demo.pass_time(TICK_SECONDS)
    assert (await page.places())["Bob", "#anachrony"]["here"]


async def test_a_channel_is_a_named_link_even_in_a_dm(demo, page):
    results, games = bots_channel(demo, "results"), bots_channel(demo, "games")
    ann = await demo.env.bot.fetch_user(demo.places.people[0].id)
    await ann.send(f"**{results.mention}** or {games.jump_url}")
    await page.goes_to("Ann", "DMs")
    for channel in (results, games):
        assert page.shows(f"'label': '#{channel.name}'")
    assert page.shows(f"'href': 'https://discord.com/channels/@me/{results.id}'")
    assert page.shows(f"'href': '{games.jump_url}'")


async def test_a_menu_whose_pick_the_bot_changes_is_a_new_one_to_the_page(demo, page):
    """The page would go on showing the old pick."""

    def menu_with(*picked):
        return discord.ui.View().add_item(
            discord.ui.ChannelSelect(custom_id="home", min_values=0, default_values=picked)
        )

    results = bots_channel(demo, "results")
    message = await results.send(view=menu_with(results))
    await page.goes_to("Dee", "#results")
    (before,) = page.controls()
    await message.edit(view=menu_with())
    await demo.pass_time(TICK_SECONDS)
    await page.polls()
    (after,) = page.controls()
    assert after["control_key"] != before["control_key"]


async def test_the_page_has_our_script_and_only_it_learns_the_places(page):
    assert b'src="/demo.js"' in await page.get("/")
    assert b"/places" in await page.get("/demo.js")
    assert b".demo-bar" in await page.get("/demo.css")
    with pytest.raises(aiohttp.ClientResponseError, match="401"):
        await page.client.get("/places", headers={"X-Simcord-Capability": "wrong"})
