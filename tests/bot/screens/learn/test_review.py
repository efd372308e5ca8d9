"""A finished game's review, through the real bot."""

import asyncio
import json
from random import Random

import msgspec
import pytest

from bot.practice import reviews
from bot.screens.review import summary
from bot.store.rows import DAY
from engine.agents import AGENTS
from engine.agents.review import Review, work
from tests.bot.backstage import backstage, ends_the_game
from tests.bot.driver import controls, labels, whole_text
from tests.bot.tables import sitting

PASSES_IN_ERA = 5
HOLD_SECONDS = 3600


async def play_with_a_blunder(server, until):
    """Plays greedily, but ann passes a whole Era away. Returns the next move."""
    async with backstage(server) as tables:
        table, chance = await server.table(), Random(1)
        while True:
            seat = table.view().waiting()[0]
            view = table.view(seat)
            key = AGENTS["greedy"](view, chance)
            if (table.seats[seat].name, view.era) == (
                "ann",
                PASSES_IN_ERA,
            ) and "pass" in view.options():
                key = "pass"
            if until(table, seat, key):
                return key
            table = await sitting.press(tables, table, seat, key)


@pytest.fixture
async def finished(server, ann, bob):
    await server.start_game(ann, bob)
    key = await play_with_a_blunder(server, ends_the_game)
    await (await server.to_move()).types("choose", option=key)
    assert (await server.table()).row.status == "finished"


class Coach:
    """Stands in for the worker process: a thread that plays few games out, and can be held up."""

    slices = {}  # noqa: RUF012

    def __init__(self):
        self.begun = []
        self.holds_at = None
        self.fails = False

    async def run(self, advance, record, progress):
        if self.fails:
            raise reviews.WorkFailed("its process died")
        if len(self.begun) == self.holds_at:
            await asyncio.sleep(HOLD_SECONDS)
        self.begun.append(progress)
        key = record.seed, len(record.moves), msgspec.json.encode(progress)
        if key not in self.slices:
            self.slices[key] = await asyncio.to_thread(advance, record, progress)
        return self.slices[key]

    def close(self):
        pass


@pytest.fixture
def coach(monkeypatch):
    coach = Coach()
    monkeypatch.setattr(reviews, "Workers", lambda *args, **kwargs: coach)
    monkeypatch.setattr(work, "FOR_A_SEAT", 30_000)
    return coach


@pytest.fixture
def no_updates(monkeypatch):
    monkeypatch.setattr(summary, "MOST_UPDATES", 0)


def stored_review(server, player):
    ((content,),) = server.sql("SELECT content FROM reviews WHERE user_id = ?", player.id)
    return msgspec.json.decode(content, type=Review)


def blunder(page):
    return next(label for label in labels(page) if f" · Era {PASSES_IN_ERA}: −" in label)


async def test_the_last_message_leads_to_a_review_that_names_the_blunder(
    server, finished, coach, ann
):
    page = await ann.presses("Review my game", on=server.latest)
    assert "Your game in review" in page.content and "Your rolls" in page.content
    assert "a slip: **ann** passes (see A)" in page.content
    (chart,) = page.attachments
    assert "In the end: " in chart.description
    moment = await ann.presses(blunder(page))
    assert "**In the game:** ann passes" in moment.content and "**Better by about" in moment.content
    assert moment.attachments


async def test_a_worker_process_reviews_a_game_that_was_given_up(server, turn):
    player, _other = turn
    await player.types("choose", option="pass")
    await player.types("game resign")
    await player.presses("Resign")
    page = await player.types("review")
    assert "When the game stopped: " in page.attachments[0].description
    assert not server.env.bot.services.reviews.is_working


async def test_a_running_game_has_none(server, turn):
    assert "not over yet" in (await turn[0].types("review")).content
    assert "not over yet" in (await turn[0].sends_press("review:1:0:0:", on=server.latest)).content
    assert not server.sql("SELECT * FROM reviews")


async def test_a_spectator_has_none(server, finished, coach, cy):
    assert "no seat" in (await cy.types("review")).content
    pressed = await cy.sends_press("review_play:1:0:0:9", on=server.latest)
    assert "You have no review" in pressed.content


async def test_it_is_kept_and_opens_in_a_dm(server, finished, coach, ann):
    first = await ann.types("review")
    coach.fails = True
    await server.restart()
    again = await ann.types_in_dm("review")
    assert first.content in again.content and labels(first) == labels(again)


async def test_it_shows_its_progress_and_goes_on_after_a_restart(
    server, finished, coach, no_updates, ann, bob
):
    coach.holds_at = 2
    assert "▱▱▱▱▱▱▱▱▱▱ 0%" in (await ann.types("review")).content
    ((percent,),) = server.sql("SELECT percent FROM reviews")
    assert 0 < percent < 100 and f" {percent}%" in (await ann.presses("Look again")).content
    assert "1 review comes before yours" in (await bob.types("review")).content

    server.sql("DELETE FROM reviews WHERE user_id = ?", bob.id)

    await server.restart()
    await server.waits(HOLD_SECONDS)
    assert server.sql("SELECT stage FROM reviews") == [("made",)]
    assert [one.scanned for one in coach.begun].count(0) == 1
    assert "Your game in review" in (await ann.presses("Look again")).content


async def test_a_failure_is_told_and_can_be_tried_again(server, finished, coach, ann, errors):
    coach.fails = True
    assert "could not make this review" in (await ann.types("review")).content
    assert "a review failed" in errors.pop().getMessage()
    coach.fails = False
    assert "Your game in review" in (await ann.presses("Try again")).content


async def test_the_days_limit_is_stated_and_lifts(server, finished, coach, ann, bob, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_A_DAY", 1)
    monkeypatch.setattr(summary, "REVIEWS_A_DAY", 1)
    await ann.types("review")
    await server.start_game(ann, bob)
    await play_with_a_blunder(server, lambda table, seat, key: table.view().era == 2)
    await ann.types("game resign")
    await ann.presses("Resign")
    assert "Ask again in" in (await ann.types("review")).content
    assert "Your game in review" in (await ann.sends_press("review:1:0:0:")).content
    await server.is_down_for(DAY + 1)
    assert "Your game in review" in (await ann.types("review")).content


async def test_a_caretakers_moves_are_not_mine(server, finished, coach, ann):
    table = await server.table()
    server.sql("UPDATE moves SET user_id = NULL, in_place_of = ?1 WHERE user_id = ?1", ann.id)
    page = await ann.types("review")
    assert "no decision of yours" in page.content and not controls(page)
    totals = tuple(score.total for score in table.view().scores())
    assert stored_review(server, ann).expected[-1].scores == totals


async def test_playing_from_a_moment_is_against_computers(server, finished, coach, ann):
    await ann.presses(blunder(await ann.types("review")))
    before = server.stored()
    copy = await ann.presses("Play from here")
    assert "nothing here counts" in copy.content and f"Era {PASSES_IN_ERA}" in copy.content
    tip, _, position = copy.content.partition("\n")
    assert tip.startswith("💡 Try: ") and "Back" not in labels(copy)

    after = await ann.picks("pass")
    assert "You are playing for **ann**" in after.content and "**bob**" in after.content
    ((moves,),) = server.sql("SELECT moves FROM trials")
    assert {seat for seat, _key in json.loads(moves)} == {0, 1}
    assert (await ann.presses("Back")).content == position
    assert "Your game in review" in (await ann.presses("Back to the review")).content
    assert server.stored() == before


async def test_it_can_be_read_as_text(server, finished, coach, ann):
    await server.env.bot.services.personal.change_preferences(ann.id, {"text_only": True})
    page = await ann.types("review")
    assert not page.attachments and "Final scores expected in Era 1: **" in whole_text(page)
    moment = await ann.presses(blunder(page))
    assert not moment.attachments and moment.embeds


async def test_it_is_exported_and_erased_with_my_data(server, finished, coach, ann, bob):
    await ann.types("review")
    await bob.types("review")
    privacy = server.env.bot.services.privacy
    assert [one["stage"] for one in (await privacy.about(ann.id))["reviews"]] == ["made"]
    await privacy.erase_own(ann.id)
    assert server.sql("SELECT user_id FROM reviews") == [(bob.id,)]
