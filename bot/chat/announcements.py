"""What the channel is told: a turn's message, and notices about the table."""

from collections.abc import Collection, Sequence

from discord import ButtonStyle

from bot.chat import text
from bot.chat.press import Press
from bot.chat.screen import Screen, button, draw
from bot.tables.posts import NoticePost, TurnPost
from bot.tables.table import Table
from engine import Event, View
from render import pictures
from render.words.catalogue import _
from render.words.names import all_of
from render.words.prompts import heading, task_text
from render.words.story import tell

# A longer story goes in an embed, which leaves room for the lines about who is next.
STORY_IN_CONTENT = 1300


class TurnMessage:
    """`view` and `events` are public. `without_dm` are the seats that no DM could reach."""

    def __init__(
        self,
        table: Table,
        post: TurnPost,
        view: View,
        events: Sequence[Event],
        without_dm: Collection[int],
    ) -> None:
        self._table = table
        self._post = post
        self._view = view
        self._events = events
        self._without_dm = without_dm
        self._story = text.latest_lines(tell(events, text.players(table)), text.EMBED_LIMIT)
        self._story_fits = text.length(self._story) <= STORY_IN_CONTENT
        # A secret question's DM is its ping.
        self._pinged = {
            seat: user_id
            for seat in post.ping
            if (user_id := table.seats[seat].user_id) and (seat in without_dm or not view.secret)
        }

    def content(self, waiting: Sequence[int]) -> str:
        story = [self._story] if self._story and self._story_fits else []
        return "\n".join([*story, *self._call(waiting)]) or f"**{heading(self._view)}**"

    def _call(self, waiting: Sequence[int]) -> list[str]:
        view, players = self._view, text.players(self._table)
        if view.over:
            return []

        def listed(seats: Sequence[int]) -> str:
            return all_of(
                f"<@{self._pinged[s]}>" if s in self._pinged else players[s] for s in seats
            )

        task = _("▶ Era {era} · **{task}**").format(era=view.era, task=task_text(view))
        if not view.simultaneous:
            return [f"{task}: {listed(waiting)}"]
        if not waiting:
            return [_("{task}: everyone has chosen.").format(task=task)]
        lines = [_("{task}: waiting for {players}.").format(task=task, players=listed(waiting))]
        if unreached := [seat for seat in waiting if seat in self._without_dm]:
            hint = _("I cannot DM {players}: press the button below to choose in private.")
            lines.append(hint.format(players=listed(unreached)))
        elif view.secret:
            lines.append(_("-# Choose in the DM that I sent you, or with the button below."))
        return lines

    async def screen(self) -> Screen:
        view, game = self._view, self._table.id
        names = text.picture_names(self._table)
        picture = None
        if view.over:
            picture = await draw(pictures.draw_scores, view, names)
            first = button(_("Log"), Press("log", game))
        else:
            if self._post.picture:
                picture = await draw(pictures.draw_table, view, names, self._events)
            label = task_text(view) if view.secret else _("Play")
            first = button(label, Press("play", game), ButtonStyle.primary)
        row = [
            first,
            button(_("Boards"), Press("boards", game)),
            button(_("Score"), Press("score", game)),
        ]
        overflow = "" if self._story_fits else self._story
        return Screen(
            self.content(view.waiting()), picture, [row], overflow, list(self._pinged.values())
        )


def _ping_screen(table: Table, seats: Sequence[int], message: str) -> Screen:
    users = [user for seat in seats if (user := table.seats[seat].user_id)]
    play = button(_("Play"), Press("play", table.id), ButtonStyle.primary)
    content = " ".join([*(f"<@{user}>" for user in users), message])
    return Screen(content, rows=[[play]], ping=users)


def bare_turn_screen(table: Table, post: TurnPost) -> Screen:
    return _ping_screen(table, post.ping, _("The game has moved on. Press Play to see how."))


def notice_screen(table: Table, post: NoticePost) -> Screen:
    who, game, seat = text.bold(post.who), table.id, post.seat or 0
    match post.notice:
        case "seat_offered":
            row = [
                button(_("Take the seat"), Press("take_seat", game, seat), ButtonStyle.primary),
                button(_("Let a computer play it"), Press("seat_computer", game, seat)),
            ]
            return Screen(_("{who} is leaving. Who takes their seat?").format(who=who), rows=[row])
        case "seat_taken":
            return Screen(_("{who} has taken the seat on offer.").format(who=who))
        case "end_asked":
            users = [user for n in post.ping if (user := table.seats[n].user_id)]
            question = _("{who} asks to end the game now. {players}, do you agree?")
            row = [
                button(_("End the game"), Press("end_yes", game), ButtonStyle.danger),
                button(_("Keep playing"), Press("end_no", game)),
            ]
            content = question.format(who=who, players=all_of(f"<@{user}>" for user in users))
            return Screen(content, rows=[row], ping=users)
        case "end_declined":
            return Screen(_("{who} wants to keep playing, so the game goes on.").format(who=who))
        case "nudge":
            return _ping_screen(table, post.ping, _("The game is still waiting for your move."))
        case "ended":
            content = _("{who} ended the game early. `/game new` opens another.").format(who=who)
            return Screen(content, rows=[[button(_("Score"), Press("score", game))]])
