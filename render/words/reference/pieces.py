"""The reference's terms for the Workers, the goods and the kinds of tile."""

from render.catalogue import N_
from render.words.reference.topic import term

# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "worker",
        N_(
            "Workers take your Actions, one each turn. Only an Active Worker can be placed, and it "
            "is busy until Clean up. The four types are good at different things."
        ),
        "scientist engineer administrator genius tired motivated recruit losing",
        title=N_("Worker"),
    ),
    term(
        "scientist",
        N_(
            "A Scientist can Research and Construct, but not Recruit. It gains 1 more Water from "
            "Purify Water."
        ),
        "worker research purify",
    ),
    term(
        "engineer",
        N_(
            "An Engineer pays 1 Titanium less to Construct, and comes home Motivated from the "
            "Mine. It cannot Research, or recruit a Genius."
        ),
        "worker construct mine",
    ),
    term(
        "administrator",
        N_(
            "An Administrator can recruit any Worker and trade twice. On most boards it comes home "
            "Motivated from Supply. It cannot Construct or Research."
        ),
        "worker recruit trade supply",
    ),
    term(
        "genius",
        N_(
            "A Genius can go wherever any type can, and gets that type's bonus. It cannot stand in "
            "for another type in a price, a Warp repayment or a count."
        ),
        "worker recruit",
    ),
    term(
        "tired",
        N_(
            "Active Workers are ready to be placed. Tired ones are not, and they do not recover by "
            "themselves. Wake them with Supply or Force Workers."
        ),
        "supply force_workers motivated 408",
        title=N_("Active and Tired"),
        icon="wake",
        also=(N_("Tired"), N_("Active")),
    ),
    term(
        "motivated",
        N_(
            "A Motivated Worker comes home Active at Clean up, instead of Tired. The space decides "
            "this, sometimes only for one type."
        ),
        "tired clean_up mine supply",
        title=N_("Motivated"),
    ),
    term(
        "losing",
        N_(
            "When you must give up a Worker, you choose an Active or a Tired one. A busy Worker is "
            "safe. If you have none to give, you cannot pay such a price, but a penalty is "
            "skipped."
        ),
        "worker tired",
        title=N_("Losing a Worker"),
        icon="dies",
    ),
    term(
        "exosuit",
        N_(
            "A Worker needs a powered Exosuit to go to the Main board. You have six, and choose "
            "how many to power at each Power up. Each works once an Era."
        ),
        "power_up core main_board",
    ),
    term(
        "resource",
        N_(
            "Titanium, Uranium, Gold and Neutronium are the Resources, and most come from the "
            "Mine. T/U/G means any of the first three, in any mix. Water and Energy Cores are not "
            "Resources."
        ),
        "titanium uranium gold neutronium mine trade factory",
        title=N_("Resource"),
        icon="tug",
        also=(N_("T/U/G"),),
    ),
    term(
        "titanium",
        N_(
            "This Resource goes into nearly everything that you build. The Mine always has a space "
            "for it."
        ),
        "resource mine construct",
    ),
    term(
        "uranium",
        N_(
            "This Resource goes into Labs, later Life Supports and some Superprojects. The Mine "
            "always has a space for it."
        ),
        "resource mine lab",
    ),
    term(
        "gold",
        N_(
            "This Resource goes into Factories, some later buildings and some Superprojects. The "
            "Mine always has a space for it."
        ),
        "resource mine factory",
    ),
    term(
        "neutronium",
        N_(
            "You need this rare Resource to build Power Plants. Find it in the Mine pool, or trade "
            "with the Nomads. It never counts as T/U/G."
        ),
        "resource mine trade power_plant",
    ),
    term(
        "water",
        N_(
            "Water pays for Supply, many spaces and many buildings. It comes from Purify Water, "
            "Life Supports and empty Exosuit slots."
        ),
        "purify life_support supply power_up",
    ),
    term(
        "core",
        N_(
            "Energy Cores power the Exosuits on your slots that are not free. Get more from the "
            "Nomads, some Factories, or by recruiting an Engineer."
        ),
        "power_up trade recruit",
    ),
    term(
        "vp",
        N_(
            "Victory Points decide the game. They come from buildings, Superprojects, Time Travel, "
            "Morale, Breakthroughs, Evacuation, Endgame cards and VP tokens. Anomalies, unpaid "
            "Warp tiles and low Morale cost you some."
        ),
        "scoring evacuation endgame",
        title=N_("Victory Point"),
        also=(N_("VP"),),
    ),
    term(
        "morale",
        N_(
            "Morale is a track of seven steps that scores at the end, and its low steps lose VP. "
            "Supply raises it, and Force Workers lowers it. High Morale makes Supply dearer."
        ),
        "supply force_workers highest_morale",
        title=N_("Morale"),
    ),
    term(
        "breakthrough",
        N_(
            "Breakthroughs come from Research and pay for Superprojects. Each that you keep is "
            "worth 1 VP. Every set of a circle, a triangle and a square adds 2 VP."
        ),
        "research superproject",
        title=N_("Breakthrough"),
        icon="circle",
        covers="circle triangle square",
    ),
    term(
        "building",
        N_(
            "Each of the four types has a row of three spots on your board, and up to two tiles on "
            "offer. The spot sets the price, not the tile. A building scores its VP at the end, "
            "and works from the Era in which you build it."
        ),
        "power_plant factory life_support lab construct",
        title=N_("Building"),
    ),
    term(
        "power_plant",
        N_(
            "A Power Plant is your time machine. It moves your Focus to a past Era, where you can "
            "repay a Warp tile. It does not work in Era 1."
        ),
        "time_travel range focus building",
    ),
    term(
        "factory",
        N_("Factories make Resources or Energy Cores, with no need for an Exosuit."),
        "building resource core",
    ),
    term(
        "life_support",
        N_("Life Supports give you Water, or make Supply cheaper."),
        "building water supply",
    ),
    term(
        "lab",
        N_("Labs do many things: they add range, ward off Paradoxes, bring Workers or score VP."),
        "building range paradox",
    ),
    term(
        "superproject",
        N_(
            "Each Era has one Superproject, which you can Construct while your Focus is there. It "
            "has a price of its own that includes Breakthroughs. It needs two free spots side by "
            "side on your board."
        ),
        "construct focus breakthrough",
        title=N_("Superproject"),
    ),
)
