import pytest

from tests.bot.driver import labels


async def test_the_commands_on_offer(server, ann):
    assert set(ann.member.available_commands(server.channel)) == {
        *(f"game {verb}" for verb in ("new", "join", "leave", "start", "end")),
        *(f"game {verb}" for verb in ("pause", "resume", "substitute", "options", "export")),
        *("game caretaker", "game move", "hint"),
        *("undo", "try", "queue", "notes", "ledger", "decks", "games", "stats", "settings"),
        *("play", "powerup", "warp", "place", "free", "pass", "choose"),
        *("tutorial", "review"),
        *("open", "leaderboard", "league", "referee", "report", "game resign", "game create"),
        *("board", "score", "log", "rules", "help"),
        *("voidfall battle", "voidfall skirmish", "voidfall economy"),
    }


async def test_typed_names_forgive_case_spaces_and_accents(server, turn):
    mover, _ = turn
    await mover.types("place", space="  PÚRIFY   water ", worker="scïentist")
    assert "sends a Scientist to Purify Water" in server.latest.content


async def test_a_typed_move_is_refused_whole_with_the_reason(server, turn):
    mover, other = turn
    before = server.stored()
    for player, command, options, reason in [
        (other, "place", {"space": "purify"}, "not your move"),
        (other, "choose", {"option": "pass"}, "not your move"),
        (mover, "place", {"space": "the moon"}, "not one of your options"),
        (mover, "place", {"space": "evacuation"}, "it opens after the Impact"),
        (mover, "place", {"space": "mine"}, "could mean Mine (Uranium), Mine (Gold) or"),
        (mover, "place", {"space": "research 1", "worker": "engineer"}, "takes only: Scientist"),
        (mover, "place", {"space": "purify", "worker": "wizard"}, "Scientist or Engineer"),
        (mover, "free", {"action": "purify"}, "not one of your options"),
        (mover, "powerup", {"exosuits": "3"}, "does not fit the question"),
        (mover, "warp", {"first": "gold"}, "not time to Warp"),
        (mover, "choose", {"option": "construct:999"}, "not one of your options"),
        (mover, "choose", {"option": "@everyone " * 500}, "not one of your options"),
        (mover, "choose", {"option": "?"}, "not one of your options"),
    ]:
        reply = await player.types(command, **options)
        assert reason in reply.content
        assert "everyone" not in reply.content
    assert server.stored() == before


async def test_a_command_that_leaves_a_question_open_goes_on_in_the_panel(server, turn):
    mover, _ = turn
    panel = await mover.types("place", space="mine gold", worker="engineer")
    assert "Which Resource" in panel.content
    await mover.presses("Titanium")
    assert "gains 1 Titanium, 1 Gold" in server.latest.content


async def test_suggestions_are_the_players_own_options(server, turn, cy):
    mover, other = turn
    offered = await mover.is_offered("choose", "option")
    assert [o["value"] for o in offered] == (await server.view_of(mover)).options()
    assert all(len(o["name"]) <= 100 for o in offered)
    assert await other.is_offered("choose", "option") == []
    assert await cy.is_offered("choose", "option") == []
    assert [o["value"] for o in await mover.is_offered("place", "space", "puri")] == [
        "place:purify"
    ]
    workers = await mover.is_offered("place", "worker", space="place:research_1")
    assert [o["name"] for o in workers] == ["Scientist"]
    assert [o["value"] for o in await mover.is_offered("free", "action", "force")] == [
        "free:force_workers"
    ]


async def test_a_suggestion_sent_as_its_label_is_understood(server, turn):
    """Discord sends the label, not the value, when a player edits a command after picking."""
    mover, _ = turn
    (offered,) = await mover.is_offered("place", "space", "construct 2")
    reply = await mover.types("place", space=offered["name"])
    assert "Which Worker goes to Construct #2?" in reply.content


async def test_powerup(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("power_up")
    mover = await server.to_move()
    offered = await mover.is_offered("powerup", "exosuits")
    assert offered[4]["name"] == "4 Exosuits · pay 1 Core · +2 Water"
    for wrong in ("7", "-1", "1.5", "four"):
        assert "not one of your options" in (await mover.types("powerup", exosuits=wrong)).content
    panel = await mover.types("powerup", exosuits="4")
    assert "powers up 4 Exosuits · pays 1 Core · gains 2 Water" in panel.content


@pytest.mark.parametrize(
    ("which", "fact"),
    [
        ("main", "Purify Water"),
        ("timeline", "Era 3: face down"),
        ("buildings", "Factory 2"),
        ("ann", "Morale 4 of 7"),
        ("harmony", "Patriarch Haulani"),
    ],
)
async def test_board_as_text(turn, cy, which, fact):
    assert fact in (await cy.types("board", which=which, text=True)).content


async def test_board_score_log_and_help(turn, cy):
    assert "which board" in (await cy.types("board", which="moon")).content
    assert (await cy.types("board", which="timeline")).attachments
    score = await cy.types("score")
    assert "if the game ended now" in score.content
    assert score.attachments
    assert "Era 1 begins" in (await cy.types("log")).content
    assert "/game new" in (await cy.types("help")).content


async def test_one_person_plays_in_many_games_from_one_dm(server, ann, bob, cy):
    assert "in no game" in (await ann.types_in_dm("play")).content
    second = server.guild.create_text_channel("second")
    await server.start_game(ann, bob)
    await server.start_game(ann, cy, channel=second)
    await server.play_until("warp")

    # Only one of them is at its Warp, so there is no need to ask.
    assert "Saved: **Gold**" in (await ann.types_in_dm("warp", first="gold")).content
    await server.play_until("warp", second)
    asked = await ann.types_in_dm("warp", first="uranium")
    assert "Which game" in asked.content
    assert sorted(labels(asked)) == [
        "#second (Friends) · Era 1 · Warp",
        "#table (Friends) · Era 1 · Warp",
    ]
    await ann.types_in_dm("warp", first="uranium", game="second")

    assert (await server.view_of(ann)).sealed() == "warp:gold"
    assert (await server.view_of(ann, second)).sealed() == "warp:uranium"
    first_id = str((await server.table()).id)
    assert "Which game" in (await cy.types_in_dm("log", game=first_id)).content


async def test_choose_asks_before_a_ruinous_guess(server, turn):
    mover, _ = turn
    before = server.stored()
    assert "Nothing has happened yet" in (await mover.types("choose", option="pas")).content
    assert server.stored() == before
