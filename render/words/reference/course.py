"""The reference's terms for the course of a game: its phases, the Impact and the end."""

from engine.model.state import VARIANTS
from render.catalogue import N_
from render.words.reference.topic import term

# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "overview",
        N_(
            "You lead a Path through up to seven Eras, sending Workers out to gather and build. "
            "You can borrow from your own future, and repay by travelling back in time. An "
            "asteroid strikes along the way, and whoever has the most VP at the end wins."
        ),
        "era action_rounds worker exosuit building superproject warp time_travel paradox morale "
        "impact evacuation scoring path leader main_board player_board variants discord",
        title=N_("The game in brief"),
        icon="winner",
    ),
    term(
        "era",
        N_(
            "An Era is one round of the game, and there are at most seven. Its phases are "
            "Preparation, Paradox, Power up, Warp, Action rounds and Clean up. The Timeline shows "
            "each Era with its Superproject and the Warp tiles borrowed in it."
        ),
        "setup preparation paradox power_up warp action_rounds clean_up impact scoring",
        title=N_("Era"),
        icon="time_travel",
        also=(N_("Timeline"), N_("Phases")),
    ),
    term(
        "setup",
        N_(
            "Your Path decides what you start with, and those later in the turn order get a little "
            "more Water. You are dealt one of your Path's two Evacuation conditions. Then everyone "
            "picks a Leader at once."
        ),
        "path leader evacuation endgame variants",
        icon="first_player",
    ),
    term(
        "preparation",
        N_(
            "The bot does this phase for you. It reveals the next Era's Superproject, and lays out "
            "fresh Recruit and Mine pools. It also moves each building type's top tile to that "
            "type's second stack, which brings a new one into view."
        ),
        "building superproject recruit mine era",
        icon="building",
    ),
    term(
        "paradox",
        N_(
            "From Era 2 on, each past Era with Warp tiles makes whoever has the most there roll "
            "for Paradoxes, and tied players all roll. Your third Paradox turns them all into an "
            "Anomaly. Repaying early keeps you safe."
        ),
        "anomaly warp time_travel 404 405 fixed_paradox",
    ),
    term(
        "power_up",
        N_(
            "Decide how many Exosuits you want for this Era: each carries one Worker to the Main "
            "board. Some slots are free and the others have a price, usually an Energy Core. On "
            "most boards, each slot that you leave empty gives you Water."
        ),
        "exosuit core main_board impact wolfe simultaneous_power_up",
        icon="exosuit",
    ),
    term(
        "warp",
        N_(
            "Secretly pick up to two of your nine Warp tiles, and get what they show once all have "
            "picked. A Worker costs 1 Water. Each tile stays in this Era as a debt: it can bring "
            "Paradoxes, and costs 2 VP if you cannot repay it by the end."
        ),
        "time_travel paradox power_plant retrieve scoring",
        also=(N_("Warp tiles"),),
    ),
    term(
        "action_rounds",
        N_(
            "On your turn, use any Free Actions, then place one Active Worker or pass. A Main "
            "board space also takes a powered Exosuit, while your own board takes only the Worker. "
            "Turns go round until everyone has passed."
        ),
        "main_board player_board free_action pass worker exosuit",
        icon="worker",
        also=(N_("Turn"),),
    ),
    term(
        "pass",
        N_(
            "Passing ends your turns for this Era, so use your Free Actions first. Workers that "
            "you did not place stay Active. Exosuits that you did not use lose their power when "
            "the next Era begins."
        ),
        "action_rounds free_action clean_up",
        title=N_("Pass"),
        icon="done",
    ),
    term(
        "clean_up",
        N_(
            "Placed Workers come home Tired, unless their space kept them Motivated. Free Actions "
            "become ready again, and some Leaders act. Then the Impact may strike, and the next "
            "Era begins or the game ends."
        ),
        "tired motivated leader impact scoring",
        icon="motivated",
    ),
    term(
        "impact",
        N_(
            "The asteroid strikes at the end of Era 4, unless Doomsday moves it. Evacuation opens, "
            "Capital tiles cover the Construct, Recruit and Research spaces, and you lose some "
            "Exosuit slots. Every Mine pool then has Neutronium."
        ),
        "evacuation capital_tile power_up scoring amena",
        title=N_("Impact"),
    ),
    term(
        "capital_tile",
        N_(
            "After the Impact, each Construct, Recruit and Research space has a tile that adds a "
            "bonus. A tile that was used collapses at Clean up, which closes its space for good. "
            "When the last one collapses, the game ends."
        ),
        "impact council scoring",
        title=N_("Collapsing Capital tile"),
        icon="collapsed",
        also=(N_("Capital tile"),),
    ),
    term(
        "scoring",
        N_(
            "The game ends after Era 7, or sooner once every Capital tile has collapsed. You repay "
            "all the Warp tiles that you can, and lose 2 VP for each of the rest. The most VP "
            "wins, and ties go to the most Water, then the most Resources."
        ),
        "vp endgame breakthrough morale time_travel anomaly",
        title=N_("End of the game"),
        icon="winner",
        also=(N_("Score"), N_("Untangle the Continuum")),
    ),
    term(
        "endgame",
        N_(
            "Five of these cards lie face up, except in a solo game. Each gives 3 VP at the end to "
            "whoever has the most of what it names. Tied players all get the 3 VP."
        ),
        "scoring endgame_draft",
        title=N_("Endgame card"),
        also=(N_("Endgame Condition"),),
    ),
    term(
        "first_player",
        N_(
            "The First Player goes first in each phase. Take the left World Council space to "
            "become First Player."
        ),
        "council action_rounds",
        title=N_("First Player"),
        also=(N_("Turn order"),),
    ),
    term(
        "path",
        N_(
            "A Path is your faction. It has its own starting goods, two Leaders and two Evacuation "
            "conditions."
        ),
        "leader evacuation side_b",
        title=N_("Path"),
        icon="first_player",
    ),
    term(
        "leader",
        N_(
            "You pick one of your Path's two Leaders as the game begins. Its ability is yours for "
            "the whole game."
        ),
        "path free_action clean_up",
        title=N_("Leader"),
    ),
    term(
        "variants",
        N_(
            "The host picks modules and variants in the lobby, with `/game options`. A first game "
            "is easiest with none."
        ),
        # The library puts the modules before these.
        " ".join([*VARIANTS, "hints"]),
        title=N_("Modules and variants"),
        icon="dice",
    ),
)
