"""Taking out of a true record all that the table has not been shown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from engine.assembly import box_for
from engine.events import Chance, EndgameCardsLaid, Event, Sealed, Unsealed
from engine.game import Game
from engine.model.errors import Unreadable
from engine.modules.pieces import MadeUpDraft, ModuleWithDraft
from engine.records.record import Move, Record, events_of
from engine.records.reseeding import REDEAL, LaterSeed
from engine.rules.phases.setup import DRAFT_HAND

# By seat.
Hands = tuple[tuple[str, ...], ...]
ENDGAME_DECK = "endgame"


class NothingToPublish(Exception):
    """The record's secrets cannot be told apart from the rest. The message holds none of them."""


def for_publication(record: Record, *, finished: bool) -> Record:
    """A record that anyone may read, and that still checks.

    Picks that were replaced or never revealed are always left out. Until the game is `finished`
    the seeds are too, and the hands and face-down picks of a draft are made up from what is public.
    Events and snapshots are otherwise the stored ones, so a check tests what really happened.
    """
    moves = list(_shown_moves(record))
    if moves and moves[-1].snapshot is None:
        # Only picks came after it, and they change nothing but what is sealed.
        if record.moves[-1].snapshot is None:
            raise NothingToPublish("the last move has no snapshot")
        moves[-1] = replace(moves[-1], snapshot=record.moves[-1].snapshot)
    record = replace(record, moves=tuple(moves), later_seeds=_seeds_among(moves, record))
    hands, drafts = None, {}
    if not finished:
        hands, drafts = _made_up_hands(record), _made_up_drafts(record)
        deals = {ENDGAME_DECK: hands} | {draft.deck: draft.hands for draft in drafts.values()}
        for draft in drafts.values():
            moves = list(_picking(draft, moves))
        record = replace(
            record,
            seed=None,
            later_seeds=(),
            opening=_dealing(deals, record.opening, record.replayable),
            moves=tuple(
                replace(move, events=_dealing(deals, move.events, record.replayable))
                for move in moves
            ),
        )
    return _with_public_snapshots(record, hands, drafts)


def _with_public_snapshots(
    record: Record, hands: Hands | None, drafts: Mapping[str, MadeUpDraft]
) -> Record:
    start = _public_snapshot(record.start, hands, drafts)
    moves = []
    for move in record.moves:
        if move.snapshot:
            move = replace(move, snapshot=_public_snapshot(move.snapshot, hands, drafts))
        moves.append(move)
    return replace(record, start=start, moves=tuple(moves))


def _shown_moves(record: Record) -> Iterator[Move]:
    """The moves without the picks that were replaced or never revealed."""
    # A changed pick keeps the place of the seat's first, which the table saw arrive.
    picks: dict[int, Move] = {}
    # The position in which the open question was put, if a snapshot has it.
    question: bytes | None = record.start
    for move in record.moves:
        if _only_seals(move):
            # Its snapshot may hold picks that were replaced later.
            picks[move.seat] = replace(move, snapshot=None)
            question = question or move.snapshot
            continue
        if _has(move.events, Sealed):
            # Nobody waits for a seat that has no choice, or sees whether it answers anyway.
            forced = _only_options(_load(question)) if question else {}
            yield from (pick for seat, pick in picks.items() if seat not in (move.seat, *forced))
        picks.clear()
        question = move.snapshot
        yield move


def _seeds_among(shown: Sequence[Move], record: Record) -> tuple[LaterSeed, ...]:
    """The record's later seeds, with their places counted in the moves that are shown.

    Only sealed picks are left out or moved, and they use no luck, so the other moves set the place.
    """
    places = [0, *(count for count, move in enumerate(shown, start=1) if not _only_seals(move))]
    return tuple(
        replace(later, after=places[sum(not _only_seals(m) for m in record.moves[: later.after])])
        for later in record.later_seeds
    )


def _only_seals(move: Move) -> bool:
    return _has(move.events, Sealed) and not _has(move.events, Unsealed)


def _has(events: Iterable[Event], kind: type[Event]) -> bool:
    return any(isinstance(event, kind) for event in events)


def _made_up_hands(record: Record) -> Hands:
    """Endgame hands that depend only on what is public, and allow the same draft."""
    dealt: list[list[str]] = [[] for _ in range(record.setup.players)]
    laid: tuple[str, ...] = ()
    drawn_openly = set()
    for event in events_of(record):
        if isinstance(event, EndgameCardsLaid):
            laid = event.cards
        elif isinstance(event, Chance):
            if event.private_to is None:
                drawn_openly.add(event.outcome)
            elif event.source == ENDGAME_DECK:
                dealt[event.private_to].append(event.outcome)
    # If the draft was dealt again, only its last hands count.
    dealt = [hand[-DRAFT_HAND[record.setup.players] :] for hand in dealt]
    # The row lists the kept cards by seat, so who kept which is public.
    kept = [[card for card in laid if card in hand and card not in drawn_openly] for hand in dealt]
    # A card that filled the row was somebody's reject only if the whole deck was dealt.
    deck = box_for(record.setup, record.rules).endgame_cards
    unlaid = [card for card in deck if card not in laid]
    spare = iter((*unlaid, *(card for card in laid if card in drawn_openly)))
    hands = tuple(
        tuple(sorted((*own, *islice(spare, len(hand) - len(own)))))
        for hand, own in zip(dealt, kept, strict=True)
    )
    if list(map(len, hands)) != list(map(len, dealt)):
        raise NothingToPublish("more Endgame cards were dealt than this release has")
    return hands


def _made_up_drafts(record: Record) -> dict[str, MadeUpDraft]:
    """A public version of each module's secret draft, by the name of the module."""
    box = box_for(record.setup, record.rules)
    public = [e for e in events_of(record) if e.private_to is None]
    return {m.name: m.make_up(box, public) for m in box.modules if isinstance(m, ModuleWithDraft)}


def _take(made_up: Iterator[str]) -> str:
    """The next of some made-up cards or picks."""
    for item in made_up:
        return item
    raise NothingToPublish("a draft had more cards than it has in this release")


def _picking(draft: MadeUpDraft, moves: Iterable[Move]) -> Iterator[Move]:
    """The moves, with the draft's picks in place of the true ones."""
    picks = [iter(own) for own in draft.picks]
    for move in moves:
        if move.key == REDEAL:
            picks = [iter(own) for own in draft.picks]
        if any(isinstance(e, Sealed) and e.key.startswith(draft.prefix) for e in move.events):
            key = _take(picks[move.seat])
            events = tuple(replace(e, key=key) if isinstance(e, Sealed) else e for e in move.events)
            yield replace(move, key=key, events=events)
        else:
            yield move


def _dealing(
    deals: Mapping[str, Hands], events: Sequence[Event], replayable: bool
) -> tuple[Event, ...]:
    """The events, with these hands dealt from each deck and no other secret."""
    cards = {deck: [iter(hand) for hand in hands] for deck, hands in deals.items()}
    public: list[Event] = []
    for event in events:
        if isinstance(event, Chance) and event.private_to is not None and event.source in cards:
            public.append(replace(event, outcome=_take(cards[event.source][event.private_to])))
        elif event.private_to is None or isinstance(event, Sealed):
            public.append(event)
        elif replayable:
            # Under other rules it can just go, since nothing will miss it.
            raise NothingToPublish(f"a private {type(event).__name__} has no stand-in")
    return tuple(public)


def _public_snapshot(
    snapshot: bytes, hands: Hands | None, drafts: Mapping[str, MadeUpDraft]
) -> bytes:
    """The position before anyone's pick, with the true cards unless others are given."""
    game = _load(snapshot)
    true = game.position.state
    # By way of the view, so that a secret added to the state later stays out by default.
    game.position = game.view().position
    if true.hands:
        game.position.state.hands = hands or true.hands
    for module in game.position.box.modules:
        if module.name in drafts:
            drafts[module.name].fill_in(game.position)
        elif isinstance(module, ModuleWithDraft):
            game.position.state.modules[module.name] = true.modules[module.name]
    game.position.state.sealed = _only_options(game)
    return game.save()


def _only_options(game: Game) -> dict[int, str]:
    """What the rules seal for the seats that have no choice, which anyone can work out."""
    if not game.simultaneous:
        return {}
    seats = range(game.setup.players)
    return {seat: keys[0] for seat in seats if len(keys := game.options(seat)) == 1}


def _load(snapshot: bytes) -> Game:
    try:
        return Game.load(snapshot, 0)
    except Unreadable:
        # Not chained: the error may quote the snapshot.
        raise NothingToPublish("this release cannot open one of the snapshots") from None
