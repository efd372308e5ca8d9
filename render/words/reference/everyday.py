"""The words that players search with, where they are not the rulebook's."""

from render.catalogue import N_, _

# Translators: Words that a search of the rules ignores, with commas between. Do not translate
# them one by one: list those that your language puts around a term when asking about it.
_FILLER = N_(
    "a, an, the, what, whats, s, is, are, how, to, do, does, i, my, me, you, can, when, where, "
    "why, who, which, of, for, in, on, at, with, about, and, it, this, there, if, work, works, "
    "mean, means, happens, explain, rule, rules, get, use, more, many, much, no, number, please, "
    "card, cards, tile, tiles"
)

# Translators: Everyday words that find one entry of the rules, with commas between. Do not
# translate them one by one: list what players of your language would type.
_SYNONYMS = {
    "overview": N_("rules, how to play, play, basics, summary, goal, help"),
    "era": N_("round, rounds, age, game length"),
    "power_up": N_("charge, charging, slots"),
    "warp": N_("debt, debts, loan, borrow, owe"),
    "time_travel": N_("pay back, repay a debt, time machine"),
    "action_rounds": N_("actions, place a worker, worker placement"),
    "pass": N_("skip, passing, end my turn"),
    "impact": N_("asteroid, meteor, meteorite, comet, catastrophe"),
    "capital_tile": N_("collapse, collapsed"),
    "scoring": N_("win, winning, winner, scoring, tie, tiebreaker, game over, last round"),
    "first_player": N_("starting player, goes first"),
    "path": N_("faction, factions"),
    "leader": N_("character, hero"),
    "variants": N_("expansion, expansions"),
    "construct": N_("build, construction"),
    "recruit": N_("hire, new workers"),
    "research": N_("dice, research dice, reroll"),
    "council": N_("copy, copy an action"),
    "mine": N_("mining, dig"),
    "trade": N_("trading, swap, sell, buy, market"),
    "evacuation": N_("evacuate, escape, evacuation condition"),
    "supply": N_("feed, wake, wake up, refresh, wake workers"),
    "tired": N_("exhausted, asleep, sleeping, tired workers"),
    "losing": N_("death, dies, kill"),
    "exosuit": N_("mech, mechs, suit, robot"),
    "core": N_("energy, battery, batteries"),
    "vp": N_("points"),
    "morale": N_("happiness"),
    "breakthrough": N_("discovery, shapes"),
    "purify": N_("purification"),
    "discord": N_("commands, tutorial, new game, invite"),
    "caretaker": N_("autopilot, vacation, holiday"),
    "undo": N_("take back, mistake, misclick"),
    "queue": N_("premove, in advance"),
    "hints": N_("hint, advice, best move"),
    "reminders": N_("ping, notifications, snooze, mute, quiet hours, time zone, away"),
    "empty_turns": N_("auto pass, pass automatically"),
    "leaving": N_("quit, resign, leave, substitute, kick, absent, pause, surrender, forfeit"),
    "thinking": N_("notes, ledger, log, history, try, sandbox"),
    "computers": N_("computer, AI, bots, difficulty"),
    "settings": N_("language, text only, screen reader, privacy, my data"),
}


def filler() -> str:
    """The words that say nothing of which topic is meant."""
    return _(_FILLER)


def synonyms(key: str) -> list[str]:
    return _(_SYNONYMS[key]).split(",") if key in _SYNONYMS else []
