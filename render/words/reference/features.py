"""The reference's terms for what the bot adds to the game: what each is, and its command."""

from render.catalogue import N_
from render.words.reference.topic import term

# Translators: An entry of the rules reference: its text, or its title.
TERMS = (
    term(
        "discord",
        N_(
            "A game can take weeks: you are pinged when it is your move, and `/play` shows what "
            "happened and what you can do. `/tutorial` teaches the game, and `/help` lists every "
            "command."
        ),
        "undo queue empty_turns hints thinking reminders caretaker leaving computers settings",
        title=N_("Playing in Discord"),
        icon="dice",
    ),
    term(
        "undo",
        N_(
            "`/undo` takes back your last turn. That is free until something is rolled or "
            "revealed, or another person moves, even from their queue. After that everyone with "
            "a seat must agree."
        ),
        "consent discord",
        title=N_("Undo"),
        icon="time_travel",
    ),
    term(
        "queue",
        N_(
            "`/queue` makes your Warp pick, your next Power up or a pass in advance, and nobody "
            "else sees it. If its terms change first, it is dropped and you are told."
        ),
        "empty_turns discord",
        title=N_("Queue"),
        icon="done",
    ),
    term(
        "empty_turns",
        N_(
            "With `/settings auto_pass`, the bot passes for you when nothing useful is left in an "
            "Era. It never gives up a point, a good or an Evacuation."
        ),
        "pass queue discord",
        title=N_("Empty turns"),
        icon="done",
    ),
    term(
        "hints",
        N_(
            "`/hint` shows you a computer's best turns, in private. With several people at the "
            "table, the host must allow hints under Options in the lobby."
        ),
        "thinking variants discord",
        title=N_("Hints"),
        icon="dice",
    ),
    term(
        "thinking",
        N_(
            "`/ledger` adds up your debts and prospects, and `/log` tells the game so far. `/try` "
            "lets you try moves on a private copy, and `/notes` keeps your plans."
        ),
        "hints discord",
        title=N_("Planning aids"),
        icon="dice",
    ),
    term(
        "reminders",
        N_(
            "You are pinged when it is your move, and reminded while the game waits. `/settings` "
            "sets where and how often, and has quiet hours, a snooze and a date that you are away "
            "until."
        ),
        "caretaker discord",
        title=N_("Pings and reminders"),
        icon="first_player",
    ),
    term(
        "caretaker",
        N_(
            "`/game caretaker` has a computer play your seat while you are away, with no pings "
            "for you except when the table needs your yes. `/game join` takes the seat back at "
            "any time."
        ),
        "leaving reminders discord",
        title=N_("Caretaker"),
        icon="exosuit",
    ),
    term(
        "leaving",
        N_(
            "`/game pause` stops the game until someone resumes it, and `/game end` asks the "
            "others to end it early. `/game substitute` offers your seat to someone else, or asks "
            "the table about an absent player's."
        ),
        "consent caretaker discord",
        title=N_("Pausing and leaving"),
        icon="done",
    ),
    term(
        "consent",
        N_(
            "Your moves, your seat and your game are taken from you only with your yes, or if you "
            "stay silent for the table's absence, usually a week. You are warned a day before. "
            "After twice that time on one turn, any player can have a caretaker move for you."
        ),
        "undo leaving caretaker discord",
        title=N_("Absence and consent"),
        icon="first_player",
    ),
    term(
        "computers",
        N_(
            "After `/game new`, the host can fill seats of the lobby with computers and set their "
            "level. They play by the same rules, and see nobody's secrets."
        ),
        "caretaker hints discord",
        title=N_("Computer players"),
        icon="exosuit",
    ),
    term(
        "settings",
        N_(
            "`/settings` holds your choices for all your games: pings, language, text in place of "
            "pictures, and tips. It also sends you your data, or erases it."
        ),
        "reminders empty_turns discord",
        title=N_("Settings"),
        icon="dice",
    ),
)
