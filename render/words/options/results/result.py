"""Completing an option's words from what applying it does, forced follow-ups included."""

from collections.abc import Iterable
from functools import cached_property

from engine.events import Gained, Paid, Placed, SentOut
from engine.forecasts.outcomes import Outcome, repayments
from engine.model.goods import goods, less
from engine.model.terms import WarpTile
from engine.rules.actions.construct import ENGINEER_DISCOUNT
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.holdings import water_rebate
from render.catalogue import _
from render.words.components import brief_tile_text, sentence, tile_text
from render.words.hooks import first_text, in_play
from render.words.kit.choice import OPTION_LIMIT, Choice
from render.words.names import all_of, counted, name
from render.words.options.choices import terms_text
from render.words.options.option import Option
from render.words.options.results import course
from render.words.options.results.account import (
    Account,
    account_of,
    account_of_events,
    account_text,
    shared,
)
from render.words.options.results.cautions import account_cautions, cautioned, move_cautions

# For the die that marks a final option, and the dot after the name.
_MARKS = 5


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def own_price_text(option: Option) -> str:
    """What the option itself takes, before anything follows from it."""
    outcome = option.outcome
    return terms_text(account_of_events(outcome.events[: outcome.direct]).pay)


def add_sequel(option: Option, choice: Choice) -> None:
    """Adds what an option forces to a choice that tells only what the option itself does."""
    outcome = option.outcome
    if outcome.events:
        sequel = account_of_events(outcome.events[outcome.direct :])
        choice.terms = joined(choice.terms, account_text(sequel))
        cautions = account_cautions(account_of_events(outcome.events), outcome)
        choice.detail = cautioned(cautions, choice.detail)


class Result:
    """All that an option leads to within the player's move, with any Worker that could go."""

    def __init__(self, option: Option) -> None:
        self.option, self.ends = option, option.ends
        self.accounts = [
            account_of(option.player, end, looks_ahead=option.looks_ahead) for end in self.ends
        ]
        # None if it depends on the Worker.
        self.account = shared(self.accounts)
        tiles = {account.tile for account in self.accounts}
        # What is built without asking, whoever goes.
        self.tile = tiles.pop() if len(tiles) == 1 else ""
        chosen = (met.step for met in option.outcome.met if isinstance(met.step, ChooseWorker))
        self.space = next((step.space for step in chosen), "")
        # Breakthroughs that the terms had room only to count.
        self._unnamed: tuple[str, ...] = ()

    def choice(self, title: str, *, group: str = "", verb: bool = True) -> Choice:
        """A choice with this name and the whole price and gain, but no detail yet."""
        account = self._stated_account()
        terms = account_text(account, verb=verb)
        if len(title) + len(terms) + _MARKS > OPTION_LIMIT:
            terms, self._unnamed = (
                account_text(account, brief=True, verb=verb),
                account.breakthroughs,
            )
        return Choice(name=title, terms=terms, group=group, complete=True)

    def described(self, title: str, *, group: str = "") -> Choice:
        """A choice with this name, its terms, and in its detail all the rest."""
        choice = self.choice(title, group=group)
        if self.option.detailed:
            choice.detail = self.detail(self._course(), who=self.who())
        return choice

    def _stated_account(self) -> Account:
        if self.account:
            return self.account
        if self.tile:
            # The dearest, since the detail tells of the Engineer's discount.
            return max(self.accounts, key=_size)
        position, seat = self.option.position, self.option.seat
        price = action_at(position, seat, self.space).pay
        return Account(pay=less(price, goods(water=water_rebate(position, seat))))

    # Translators: {worker} is a type. A Motivated Worker comes back Active.
    def who(self) -> str:
        """The only Worker that can go, whom the option therefore places. Otherwise empty."""
        outcome = self.option.outcome
        for event in outcome.events:
            if isinstance(event, SentOut):
                return name(event.piece)
            if isinstance(event, Placed):
                busy = outcome.position.players[event.seat].busy
                if self.space != "anomaly" and busy[-1].fate == "active":
                    return _("{worker} (Motivated)").format(worker=name(event.worker))
                return name(event.worker)
        return ""

    # Translators: The detail of an option in a menu, cut at 100 characters. {worker} is a type;
    # {breakthroughs} are names.
    def detail(self, effects: Iterable[str], *, who: str = "") -> str:
        """The cautions, who goes, and these effects."""
        texts = list(effects)
        if self._unnamed:
            spent = all_of(map(name, self._unnamed))
            texts.insert(0, _("spend {breakthroughs}").format(breakthroughs=spent))
        text = sentence("; ".join(filter(None, texts)))
        if who:
            text = f"{who}: {text}" if text else _("Sends your {worker}").format(worker=who)
        return cautioned(self._cautions(), text)

    # Translators: A caution at the start of an option's detail, behind a warning sign.
    def _cautions(self) -> list[str]:
        """Those that hold whichever Worker goes."""
        first, *others = (
            list(move_cautions(self.option.position, account, end))
            for account, end in zip(self.accounts, self.ends, strict=True)
        )
        cautions = [caution for caution in first if all(caution in other for other in others)]
        if journeys := self._journeys():
            if not self.option.player.warps:
                cautions.insert(0, _("Nothing to repay"))
            elif not self._repayable:
                cautions.insert(0, _("No debt in reach that you can pay"))
            elif len(self._repayable) < journeys:
                cautions.insert(0, _("You can repay only one tile"))
        return cautions

    def _journeys(self) -> int:
        """How often the move turns Focus back."""
        return max(course.journeys(end) for end in self.ends)

    @cached_property
    def _repayable(self) -> set[WarpTile]:
        return set().union(*map(repayments, self.ends))

    # Translators: An effect. {text} is what the building does; {goods} is an amount.
    def build_text(self) -> str:
        """What is built without asking, and what it does. Usually empty."""
        if not self.tile:
            return ""
        tile = self.option.box.tiles[self.tile]
        text = tile_text(tile)
        if len(text) > OPTION_LIMIT // 2 and tile.id in self.option.box.buildings:
            text = sentence(brief_tile_text(tile))
        title = f"{name(tile.id)} ({counted('vp', tile.vp)})"
        built = _("build {tile}. {text}").format(tile=title, text=text)
        if self.account:
            return built
        saving = _("an Engineer saves {goods}").format(goods=counted("titanium", ENGINEER_DISCOUNT))
        return f"{built}; {saving}"

    def forced_texts(self) -> list[str]:
        """The choices that the option makes without asking."""
        option = self.option
        return [*(course.forced_text(option, e) for e in option.outcome.events), self.build_text()]

    # Translators: An effect. {space} is such as "Supply".
    def _course(self) -> list[str]:
        option, end = self.option, self.ends[0]
        texts = []
        if self.space not in ("", option.subject):
            texts.append(_("place on {space}").format(space=name(self.space)))
        modules = in_play(option.view.setup)
        space = self.space or option.subject
        if own := first_text(words.space_text(option, space) for words in modules):
            return [*texts, own]
        if self._journeys():
            texts += course.time_travel_texts(option, self._repayable, twice=self._journeys() > 1)
        if self.tile or (self.account and len(set(map(_course_of, self.ends))) == 1):
            texts += course.done_texts(option, end)
            return [*texts, self.build_text(), *course.pending_texts(option, end)]
        effects = action_at(option.position, option.seat, self.space).effects
        return [*texts, *course.any_workers_texts(option, effects, gains=not self.account)]


def _size(account: Account) -> int:
    return sum(count for price in (account.pay, *account.ways[:1]) for _good, count in price)


def _course_of(outcome: Outcome) -> tuple[object, ...]:
    """What an outcome does and leaves open, apart from its Worker and its goods."""
    events = (e for e in outcome.events if not isinstance(e, Placed | SentOut | Paid | Gained))
    return (*events, *(step for step, _actor in outcome.pending), *outcome.options)
