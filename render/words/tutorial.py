"""What the tutorial says at each lesson. Its numbers are read from the position."""

from engine import View
from engine.model.measures import measure
from engine.model.terms import ERAS, SPOTS
from engine.rules.actions.evacuate import evacuation_of, evacuation_vp
from engine.rules.actions.supply import supply_water
from engine.rules.anomalies import paradox_limit
from engine.rules.exosuits import working_slots
from engine.rules.phases.scoring import ANOMALY_VP, UNPAID_WARP_VP
from render.catalogue import N_, _
from render.words.names import all_of, counted, goods_text, name

LESSON_TEXTS = {
    "welcome": N_(
        "An asteroid will strike after Era {impact_era}. You lead one of humanity's factions, the "
        "Path of {path}, and must get ready by building, and by borrowing from your own future. "
        "Whoever has the most victory points (VP) at the end wins.\n"
        "This practice game against the computer takes about ten minutes. Below is your own "
        "board, with a Leader that I have picked for you. Follow the 👉, or try any other option: "
        "I will show what it does and bring you back."
    ),
    "power_up": N_(
        "Workers do everything for you. To reach the Main board, which all players share, each "
        "needs an Exosuit. You can power up {free_exosuits} for free, and more for Energy Cores. "
        "Slots left empty give Water, the game's money."
    ),
    "warp": N_(
        "Your first goal is a time machine: a Power Plant. It costs {plant_price}, and you have "
        "no Neutronium. So borrow it from your future self! It arrives at once, and you owe it."
    ),
    "construct": N_(
        "Now you and the computer take turns, each placing a Worker on a space for its Action. "
        "You have all that the Power Plant costs, so go and build."
    ),
    "construct_worker": N_("Each kind of Worker has its talents. Engineers save Titanium here."),
    "power_plant": N_(
        "Buildings score VP and give you Actions of your own. A Power Plant's range is how many "
        "Eras back it reaches, so take the one that reaches further."
    ),
    "built": N_(
        "The Power Plant now stands on your own board, where only you can use it. The computer "
        "took its turn right after yours: the lines above always tell what has happened."
    ),
    "mine": N_(
        "Every building takes Titanium, so stock up. A Mine space gives the Resource in its name, "
        "and another from the pool."
    ),
    "mine_worker": N_(
        "Most Workers come home Tired, and cannot work until you wake them. An Engineer in the "
        "Mine stays Motivated, and is ready again next Era."
    ),
    "mine_gold": N_(
        "The pool has no Neutronium, so your debt must wait. Gold will earn you VP later."
    ),
    "purify": N_(
        "Use your last Exosuit to fetch Water, which you will need to wake your Workers. "
        "Only Scientists are left, so I will not ask who goes."
    ),
    "pass": N_(
        "With no Exosuit left, the Main board is out of reach. Passing ends your part in this "
        "Era, and the Era ends once everyone has passed."
    ),
    "paradox": N_(
        "Debts strain time. As an Era begins, whoever owes the most to a past Era rolls the "
        "Paradox die for it. That was you, so you now have {paradoxes}. At {paradox_limit} you "
        "suffer an Anomaly, which blocks a building spot and costs {anomaly_vp}."
    ),
    "power_up_again": N_(
        "Every Era goes the same way: Paradox, Power up, Warp, then turns. Exosuits do not stay "
        "powered, so power them up again."
    ),
    "no_warp": N_("A new debt would mean another Paradox roll every Era. Borrow nothing now."),
    "supply": N_(
        "You have {tired} too Tired to work. Supply wakes them for {supply_price} and raises your "
        "Morale, which scores VP. It is on your own board, so it needs no Exosuit.\n"
        "Force Workers would wake them for free, but lowers Morale."
    ),
    "supply_worker": N_("Keep your Engineer for building."),
    "blocked": N_(
        "Build again. The computer has taken the first Construct space, and holds it for the rest "
        "of the Era. The second costs Water: it pays to be early."
    ),
    "blocked_worker": N_("An Engineer saves Titanium again, and the Genius has other work to do."),
    "life_support": N_(
        "Plan ahead: the asteroid will doom the world's Capital. Evacuating it earns many VP, but "
        "each Path must first meet its own condition. You will need {condition}, so start now."
    ),
    "free_action": N_(
        "Your new building has a Free Action. It works once in each Era, takes no Worker and "
        "does not end your turn."
    ),
    "recruit": N_("It is still your turn. More Workers mean more Actions, so hire one."),
    "recruit_worker": N_(
        "A Genius can stand in for any kind of Worker. An Engineer could recruit too, but could "
        "not hire a Genius."
    ),
    "recruit_genius": N_(
        "Your Evacuation will pay {set_vp} extra for each set of {evacuation_set} that you own, "
        "so collect Geniuses."
    ),
    "recruit_bonus": N_(
        "Every recruit brings a bonus, and a Genius lets you pick it. Energy Cores will be "
        "precious after the asteroid."
    ),
    "research": N_(
        "Research finds Breakthroughs. They score VP, and you need them to build Superprojects, "
        "the big buildings shown on the Timeline."
    ),
    "research_worker": N_("This is work for a Scientist. Keep the Genius for next Era."),
    "research_die": N_(
        "A Breakthrough has a shape and an icon. You set one of them, and a die decides the other."
    ),
    "pass_again": N_("Your Exosuits are all out. Workers that you have not used stay Active."),
    "second_paradox": N_(
        "Your Warp tile still lies on Era {debt_era} of the Timeline, so you rolled again. You "
        "have {paradoxes}, and the Anomaly comes at {paradox_limit}. A debt that you cannot "
        "repay when the game ends also costs {unpaid_vp}. Time to settle it!"
    ),
    "mine_again": N_(
        "I have powered up for you and skipped the Warp. To repay Neutronium you must have some, "
        "and at last the Mine's pool does."
    ),
    "mine_again_worker": N_("Send the Engineer, and keep the Genius for your time machine."),
    "mine_neutronium": N_(
        "Take the Neutronium. It is about to become the very one that you spent in Era {debt_era}!"
    ),
    "time_travel": N_("Now start your time machine. It takes a Worker, but no Exosuit."),
    "focus": N_("Your Focus is the Era that your time machine points at. Aim it at your debt."),
    "repay": N_("Send the Neutronium back to your past self, and the loop is closed."),
    "repaid": N_(
        "The debt is gone, and so are its Paradox rolls, though you keep the Paradoxes that you "
        "have. The trip also earned {time_travel_vp} on your Time Travel track. Borrowing and "
        "repaying is a good way to score!"
    ),
    "skipped": N_(
        "I have played on for you to the end of Era {era}, building, mining and recruiting. "
        "You now have {achieved}, enough to evacuate. Pass, and hold on tight."
    ),
    "impact": N_(
        "The asteroid has struck: this is the Impact. The Capital's spaces (Construct, Recruit "
        "and Research) now collapse once used. The game ends with the Era in which the last one "
        "falls, or with Era {last_era}."
    ),
    "last_power_up": N_(
        "The Impact has wrecked some of your slots: now you get only {free_exosuits} for free. "
        "That is enough to evacuate."
    ),
    "evacuate": N_(
        "I have skipped the Warp for you. You meet your condition, and your Geniuses and Gold "
        "bring the reward to {evacuation_vp}. You can evacuate only once, and the last Path to "
        "do so gets less."
    ),
    "evacuated": N_(
        "Your people are safe! If the game ended now you would have {own_vp}, and the computer "
        "{rival_vp}. That includes the Endgame cards, which each reward whoever leads in one "
        "thing, such as Water or Morale. A real game would go on a little, but we stop here."
    ),
    "farewell": N_(
        "**You are ready to play.** In a real game, press **Play** to open a panel like this one. "
        "There, **Back** takes back a step, **Why not…?** explains closed spaces and **Boards** "
        "shows the table. `/rules` looks up anything.\n"
        "Play against an easy computer here, or start a game with friends by typing `/game new`."
    ),
}


def lesson_text(lesson: str, view: View) -> str:
    return _(LESSON_TEXTS[lesson]).format(**_facts(view))


def _facts(view: View) -> dict[str, str | int]:
    """The value of every placeholder that a lesson may use."""
    assert view.seat is not None
    position, seat = view.position, view.seat
    player, board = position.players[seat], position.board(seat)
    evacuation, scores = evacuation_of(position, seat), view.scores()
    needed = evacuation.needs[0]
    free_slots = sum(not slot.prices for slot in working_slots(position, seat))
    return {
        "path": name(player.path),
        "era": view.era,
        "impact_era": position.state.impact_after_era,
        "last_era": ERAS,
        "free_exosuits": counted("exosuit", free_slots),
        "plant_price": goods_text(board.spot_costs[SPOTS.index("power_plant_1")]),
        "tired": counted("workers", sum(player.tired.values())),
        "supply_price": counted("water", supply_water(position, seat)),
        "debt_era": min(player.warps.values(), default=view.era),
        "paradoxes": counted("paradox", player.paradoxes),
        "paradox_limit": paradox_limit(position, seat),
        "anomaly_vp": counted("vp", -ANOMALY_VP),
        "unpaid_vp": counted("vp", -UNPAID_WARP_VP),
        "time_travel_vp": counted("vp", scores[seat].time_travel),
        "condition": counted(*evacuation.needs),
        "achieved": counted(needed, measure(position.box, player, needed)),
        "set_vp": counted("vp", evacuation.set_vp),
        "evacuation_set": all_of(counted(*part) for part in evacuation.set_of),
        "evacuation_vp": counted("vp", evacuation_vp(position, seat)),
        "own_vp": counted("vp", scores[seat].total),
        "rival_vp": counted("vp", scores[1 - seat].total),
    }
