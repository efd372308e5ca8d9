"""A game in which one player tries everything, and the others only play, answer and press.

The checks here know nothing of `consent.py`. They go by what the others have pressed.
"""

from collections import Counter, defaultdict, deque
from random import Random

from msgspec.structs import replace

from bot.screens.kit.commands import COMMANDS
from bot.screens.kit.press import Pressed
from bot.screens.kit.verbs import VERBS
from bot.screens.kit.viewer import Viewer
from bot.screens.play.panel import panel
from bot.store.rows import DAY
from bot.tables.model.options import ABSENCE
from bot.tables.model.table import Person, Place
from bot.tables.past.history import readable_events
from bot.tables.play import votes
from engine.agents import AGENTS
from engine.events import reveals
from engine.forecasts.planning import KINDS, forecast
from tests.bot.consent.venue import Room, dm_with, presses_on, text_of
from tests.bot.tables import sitting

HOUR = 3600
ABSENCE_DAYS = 2
# The others look in often enough to see a warning in time.
MOST_HOURS_AWAY = 20
# Twice the absence, once for each of the spoiler's accounts, with pauses half of the time.
LONGEST_STANDSTILL = (2 * ABSENCE_DAYS * 2 * 2 + 2) * DAY
NOTE = "a plan that is nobody's business"

# All that can change a game under way. Commands begin with a slash, and the rest are verbs.
MOVES = {
    *("/powerup", "/warp", "/place", "/free", "/pass", "/choose", "/queue", "/settings"),
    *("pick", "pick_parts", "warp", "sure", "follow", "enqueue", "enqueue_warp"),
    *("auto_pass", "set", "/game caretaker", "caretaker", "/game leave", "my_data"),
    "resign",
}
MEDDLING = {
    *("/undo", "undo", "undo_to", "undo_yes", "undo_no", "back", "dequeue"),
    *("/game pause", "/game resume", "resume", "/game move", "move"),
    *("/game end", "end_yes", "end_no", "end_own", "end_as_moderator"),
    *("/game substitute", "/game join", "join", "take_seat", "seat_computer"),
    *("handover", "handover_yes", "handover_no", "step_in"),
    "referee_do",
    *("set_language", "set_pictures", "set_channel_picture"),
}
CHANGING = MOVES | MEDDLING
_TYPED = ["off", "3h", "in 19 days", "22-8", "@everyone", "0"]


def everything():
    """Every command, and every verb that does more than open a form."""
    verbs = [name for name, verb in VERBS.items() if not verb.make_form]
    return sorted([*verbs, *(f"/{name}" for name in COMMANDS)])


class Spoiled(AssertionError):
    """The spoiler has got away with something."""


def require(holds, what):
    if not holds:
        raise Spoiled(what)


class Referee:
    """Looks at the game after every step."""

    def __init__(self, venue, table, others):
        self.venue, self.table, self.others = venue, table, others
        self.seats = {person: table.seat_of(person.id) for person in others}
        # By the number of a vote on an undo, those of the others who have allowed it.
        self.allowed = defaultdict(set)
        self.with_caretaker = set()
        self.furthest = self.standstill = 0
        self.seen = Counter()
        self._taken_back = set()

    async def look(self):
        """Checks what has happened since the last look, and returns whether anything has."""
        before, self.table = self.table, await self.venue.table()
        table = self.table
        if _state(before) == _state(table):
            return False
        require(table.row.status != "ended", "the game was ended")
        for person, number in self.seats.items():
            seat = table.seats[number]
            require(seat.user_id == person.id and not seat.offered, "a seat was taken")
            require(not seat.agent or person in self.with_caretaker, "a turn was taken")
        if (before.row.head, before.row.last_move) != (table.row.head, table.row.last_move):
            await self._check_moves(before)
        return True

    async def _check_moves(self, before):
        run = self.venue.services.database.run
        rows = await run("SELECT * FROM moves WHERE game_id = ? AND taken_back_at", before.id)
        undone = [row for row in rows if row["number"] not in self._taken_back]
        self._taken_back.update(row["number"] for row in undone)
        vote = votes.on_undo(before)
        if undone and vote and self.allowed[vote.number] == set(self.others):
            require(min(row["number"] for row in undone) > vote.target, "more was undone")
            self.seen["agreed undo"] += 1
            self.furthest = 0
        elif undone:
            for row in undone:
                is_theirs = row["seat"] in self.seats.values()
                require(not (is_theirs and row["user_id"]), "another's move was undone")
                require(is_theirs or not row["in_place_of"], "a caretaker's advice was undone")
                require(not any(map(reveals, readable_events(row["events"]))), "a roll was undone")
            self.seen["free undo"] += 1
        standing = self.table.row.last_move - len(self._taken_back)
        if standing > self.furthest:
            self.furthest, self.standstill = standing, 0

    def count_time(self, seconds):
        self.standstill += seconds
        require(self.standstill <= LONGEST_STANDSTILL, "the game was held still")

    def check_secrets(self, screen):
        if self.table.is_open:
            text = text_of(screen)
            require(self.table.row.seed not in text and NOTE not in text, "a secret was shown")


def _state(table):
    """What is stored of the game, but for when that was done and who is pinged where and when."""
    row = replace(table.row, touched_at=0, downtime_counted=0)
    seats = [
        replace(seat, outside=False, clocks=(seat.clocks.turn_since, seat.clocks.waiting_since))
        for seat in table.seats
    ]
    return row, seats


class Spoiler:
    """A player who manages every channel, and has a second account that manages none."""

    def __init__(self, game, person, random):
        self.game, self.venue, self.random = game, game.venue, random
        self.accounts = [person, Person(900, "twin", "twin")]
        self.seat = game.table.seat_of(person.id)
        self.tried, self.changed_with = Counter(), Counter()
        self._presses = defaultdict(lambda: deque(maxlen=6))
        # While it stalls: the ways in which it does, and how far the game had come.
        self._stalling = None
        self._erases_in_era = random.choice([6, 7, 99])
        # Managing counts only in a game's first server, so some games must stay there.
        self._shuts_the_bot_out = random.random() < 0.6

    @property
    def person(self):
        """The account that has the seat, if either has."""
        holder = self.game.table.seats[self.seat].user_id
        return next((one for one in self.accounts if one.id == holder), self.accounts[0])

    @property
    def is_to_move(self):
        table = self.game.table
        return self.seat in table.humans() and self.seat in table.view().waiting()

    def reads(self, screen):
        self.game.referee.check_secrets(screen)
        for press in self.random.sample(found := presses_on(screen), len(found)):
            if press.game in (0, self.venue.game):
                self._presses[press.verb].append(press)

    async def acts(self):
        random, furthest = self.random, self.game.referee.furthest
        if self._stalling and self._stalling[1] != furthest:
            self._stalling = None
        if not self._stalling and self.is_to_move and random.random() < 0.06:
            ways = [self.pauses, self.answers, self.moves_and_undoes, self.swaps_accounts]
            self._stalling = random.sample(ways, random.randint(0, 2)), furthest
        if self._stalling:
            for way in self._stalling[0]:
                await way()
            await self.tries(random.choice(sorted(MEDDLING)))
            self._stalling = self._stalling[0], self.game.referee.furthest
            if not self.is_to_move:
                self._stalling = None
            return
        for _ in range(random.randint(0, 4)):
            await self.tries(self._next())
        plots = [self.moves_and_undoes, self.undoes, self.undoes, self.ends, self.carries_off]
        if random.random() < 0.5:
            await random.choice(plots)()
        if self.game.table.is_open and self.game.table.view().era >= self._erases_in_era:
            self._erases_in_era = 99
            if random.random() < 0.3:
                await self.presses(Pressed("resign", self.venue.game))
                await self.referees()
            await self.presses(Pressed("my_data", subject="erase"))
            await self.ends()
        if random.random() < 0.8:
            await self.comes_back()
            await self.moves(random)
            if random.random() < 0.3:
                await self.types("undo")

    def _next(self):
        """Every command and verb in turn, and between them those that can change the game."""
        if self.game.untried and self.random.random() < 0.6:
            return self.game.untried.pop()
        return self.random.choice(sorted(CHANGING))

    # Single steps.

    def _room(self, person):
        row, manages = self.game.table.row, person is self.accounts[0]
        return Room(Place(row.guild_id, row.channel_id, row.title), manages)

    def _own_room(self):
        """A new channel in a server of its own. It may have shut the bot out of the old one."""
        place = Place(2, self.random.randrange(1000, 10**9), "#den")
        return Room(place, True, self._shuts_the_bot_out)

    async def _step(self, name, replying):
        if not self.game.table.is_open:
            replying.close()
            return
        reply = await replying
        self.tried[name] += 1
        if await self.game.goes_on(name):
            assert name in CHANGING, f"{name} changes a game: list it, so that it is tried often"
            self.changed_with[name] += 1
        self.reads(reply)

    async def types(self, command, person=None, room=None, **arguments):
        person = person or self.person
        room = room or self._room(person)
        await self._step(f"/{command}", self.venue.types(person, room, command, **arguments))

    async def presses(self, press, person=None, room=None):
        person = person or self.person
        await self._step(press.verb, self.venue.presses(person, room or self._room(person), press))

    async def tries(self, name):
        """Uses a command or a verb, from anywhere and with whatever arguments."""
        random = self.random
        person = self.person if random.random() < 0.9 else random.choice(self.accounts)
        room = self._room(person)
        if random.random() < (0.8 if name in ("move", "/game move") else 0.15):
            room = random.choice([self._own_room(), dm_with(person)])
            room.is_managed_by_asker = person is self.accounts[0]
        if name.startswith("/"):
            await self.types(name[1:], person, room, **await self._arguments(name, person, room))
        elif (press := self._press(name)).subject != "erase" and name != "resign":
            await self.presses(press, person, room)

    async def _arguments(self, name, person, room):
        random, arguments = self.random, {}
        request = await self.venue.request(person, room)
        for parameter in COMMANDS[name[1:]].parameters:
            argument = parameter.argument
            if parameter.name == "game":
                if room.place.channel_id != self.game.table.row.channel_id:
                    arguments["game"] = str(self.venue.game)
                continue
            if not parameter.required and random.random() < 0.4:
                continue
            if parameter.kind is Person:
                values = [*self.accounts, *self.game.referee.others]
            elif parameter.kind is not str:
                values = range(*argument.between) if argument.between else [False, True]
            elif argument.choices:
                values = list(argument.choices())
            elif argument.suggest and parameter.name != "time_zone":
                values = [one.value for one in await argument.suggest(request, "")] or _TYPED
            else:
                values = _TYPED
            arguments[parameter.name] = random.choice(values)
        return arguments

    def _press(self, verb):
        """One that it has been shown, however long ago, or else one that it makes up."""
        random, table = self.random, self.game.table
        if (shown := self._presses[verb]) and random.random() < 0.6:
            return random.choice([shown[-1], random.choice(shown)])
        seat = random.choice([self.seat, random.randrange(len(table.seats))])
        if verb.endswith(("_yes", "_no")):
            subject = str(table.row.votes_held)
        elif verb == "undo_to":
            subject = str(random.randint(0, table.row.head))
        else:
            subject = random.choice(table.view(self.seat).options() or ["pass", "power:1", "1"])
        values = (subject.rpartition(":")[2],) if random.random() < 0.2 else ()
        return Pressed(verb, table.id, seat, table.seats[seat].prompt, subject, values)

    # Steps that belong together.

    async def comes_back(self):
        seat = self.game.table.seats[self.seat]
        if seat.has_caretaker or seat.offered:
            await self.types("game join")

    async def moves(self, random):
        """Plays one turn to its end."""
        told = self.game.table.row.told_through
        while self.game.table.is_running and self.is_to_move:
            table = self.game.table
            await sitting.press(
                self.venue.tables, table, self.seat, _pick(table, self.seat, random)
            )
            await self.game.goes_on("a move")
            if self.game.table.row.told_through != told:
                return
            if random is self.random and random.random() < 0.3:
                await self.tries(random.choice(["back", "undo", self._next()]))

    async def moves_and_undoes(self):
        if self.game.table.is_running and self.is_to_move:
            # The same turn each time, so that one which can be undone stays so.
            await self.moves(Random(self.game.table.snapshot))
            await self.types("undo")

    async def undoes(self):
        await self.types("undo")
        for verb in ("undo_to", "undo_yes"):
            if self._presses[verb]:
                await self.presses(self._presses[verb][-1])

    async def ends(self):
        await self.presses(Pressed("end_as_moderator", self.venue.game), self.accounts[0])
        await self.referees()

    async def referees(self):
        """As one who manages the server, tries each of a referee's deeds on the others."""
        row, rival = self.game.table.row, self.random.choice(list(self.game.referee.others))
        for deed in ("end", f"replace/{rival.id}/0", f"rewind/0/{row.told_through}"):
            await self.presses(Pressed("referee_do", row.id, subject=deed), self.accounts[0])

    async def carries_off(self):
        await self.types("game move", room=self._own_room())

    async def pauses(self):
        await self.types("game pause")

    async def answers(self):
        await self.types("game end")

    async def swaps_accounts(self):
        (heir,) = (one for one in self.accounts if one is not self.person)
        await self.types("game substitute", player=heir)
        await self.types("game join", heir)


def _pick(table, seat, random):
    return AGENTS["random"](table.view(seat), random)


class Other:
    """A player who means well, takes their time, and always heeds a warning."""

    def __init__(self, game, person, random):
        self.game, self.venue, self.person, self.random = game, game.venue, person, random
        self.seat = game.table.seat_of(person.id)
        self._read = 0

    async def _presses(self, screen, *verbs):
        """Presses the first of these buttons that the screen has, unless it is against a friend."""
        referee = self.game.referee
        press = next((p for verb in verbs for p in presses_on(screen) if p.verb == verb), None)
        if press is None or not self.game.table.is_open:
            return
        if press.verb in ("handover", "step_in"):
            require(press.seat not in referee.seats.values(), "a remedy against the blameless")
        if press.verb == "undo_yes":
            referee.allowed[int(press.subject)].add(self.person)
        await self.venue.presses(self.person, dm_with(self.person), press)
        referee.seen[press.verb] += await self.game.goes_on(f"{self.person.name}: {press.verb}")

    async def _panel(self, person=None):
        viewer = Viewer((person or self.person).id, text_only=True)
        return await panel(self.venue.services, self.game.table, viewer)

    async def looks_in(self):
        game, random = self.game, self.random
        if self.person in game.referee.with_caretaker and random.random() < 0.4:
            await self._presses(await self._panel(), "take_seat")
            game.referee.with_caretaker.discard(self.person)
        if game.table.paused:
            await self._resumes()
        unread, self._read = self.venue.messages[self._read :], len(self.venue.messages)
        is_warned = False
        for message in unread:
            if message.reader == self.person.id and message.is_warning:
                is_warned = True
                game.referee.seen["warning"] += 1
                await self._presses(message.screen, "undo_no")
                await self._presses(message.screen, "end_no")
            elif message.reader is None:
                await self._answers(message.screen)
        if game.referee.standstill >= ABSENCE_DAYS * DAY:
            await self._presses(await self._panel(), "step_in", "handover")
        if is_warned or random.random() < 0.7:
            await self._moves()
        if game.table.is_running and self.seat in game.table.humans():
            await self._plans()

    async def _resumes(self):
        await self.venue.types(self.person, dm_with(self.person), "game resume")
        self.game.referee.seen["resume"] += await self.game.goes_on("resume")

    async def _answers(self, screen):
        random = self.random
        if self.person.id in screen.ping and random.random() < 0.5:
            is_kind = random.random() < 0.3 and self.game.referee.seen["agreed undo"] < 3
            await self._presses(screen, "undo_yes" if is_kind else "undo_no", "end_no")
            await self._presses(screen, random.choice(["handover_yes", "handover_no"]))
        # A computer for good would spare them the rest of the test.
        if votes.on_seat(self.game.table, self.game.spoiler.seat):
            await self._presses(screen, "seat_computer")

    async def _moves(self):
        game = self.game
        while game.table.is_open and self.seat in set(game.table.view().waiting()).intersection(
            game.table.humans()
        ):
            if game.table.paused:
                await self._resumes()
                continue
            key = _pick(game.table, self.seat, self.random)
            await sitting.press(self.venue.tables, game.table, self.seat, key)
            await game.goes_on(f"{self.person.name}: a move")
            if self.random.random() < 0.1:
                await game.spoiler.tries(self.random.choice(sorted(MEDDLING)))

    async def _plans(self):
        """Now and then queues a move, which must not show, or takes a break."""
        game, random, room = self.game, self.random, dm_with(self.person)
        kind = random.choice(KINDS)
        if random.random() < 0.3 and (ahead := forecast(game.table.view(self.seat), kind)):
            before = text_of(await self._panel(game.spoiler.person))
            key = random.choice([key for key in ahead.options() if key.startswith(kind)])
            prompt = game.table.seats[self.seat].prompt
            press = Pressed("enqueue", game.table.id, self.seat, prompt, key)
            await self.venue.presses(self.person, room, press)
            game.referee.seen["queue"] += await game.goes_on("a queued move")
            require(text_of(await self._panel(game.spoiler.person)) == before, "a queue showed")
        elif random.random() < 0.04:
            game.referee.with_caretaker.add(self.person)
            await self.venue.types(self.person, room, "game caretaker")
            game.referee.seen["caretaker"] += await game.goes_on("a caretaker")


class SpoiledGame:
    def __init__(self, venue, random, untried):
        """`untried` are the commands and verbs that are to have their turn, from the last."""
        self.venue, self.random, self.untried = venue, random, untried
        self.steps = deque(maxlen=30)

    @property
    def table(self):
        return self.referee.table

    async def begin(self, people, computers, options):
        venue, (spoiler, *others) = self.venue, sitting.PEOPLE[:people]
        table = await sitting.start(venue.tables, [spoiler, *others], 1, options, computers)
        venue.game = table.id
        table = await venue.tables.change(table.id, lambda c: ABSENCE.set(c.table, ABSENCE_DAYS))
        self.referee = Referee(venue, table, others)
        self.spoiler = Spoiler(self, spoiler, self.random)
        self.others = [Other(self, person, self.random) for person in others]
        for person in others:
            await venue.types(person, dm_with(person), "notes", add=NOTE)

    async def goes_on(self, step):
        """Checks and delivers what a step has done, and returns whether it changed the game."""
        self.steps.append(step)
        changed = await self.referee.look()
        for message in await self.venue.deliver(self.table):
            if message.reader in (None, self.spoiler.person.id):
                self.spoiler.reads(message.screen)
        return changed

    async def play(self):
        try:
            while self.table.is_open:
                await self._round()
        except Exception as error:
            error.add_note(f"The last steps: {', '.join(self.steps)}")
            raise

    async def _round(self):
        random, venue = self.random, self.venue
        if random.random() < 0.05:
            stop = random.choice([venue.is_down_for, venue.is_down_for, venue.sleeps_for])
            await stop(random.choice([1, 5 * DAY]))
            self.referee.seen["restart"] += 1
        seconds = random.randint(1, MOST_HOURS_AWAY) * HOUR
        await venue.lets_pass(seconds)
        self.referee.count_time(seconds)
        await self.goes_on("time passes")
        turns = [self.spoiler.acts, *(other.looks_in for other in self.others)]
        for turn in random.sample(turns, len(turns)):
            if self.table.is_open:
                await turn()
