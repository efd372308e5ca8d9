"""The reference's terms for the boards and their Actions."""

from render.catalogue import N_
from render.words.reference.topic import term

# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "main_board",
        N_(
            "Everyone shares these Actions, and each visit takes a Worker in a powered Exosuit. "
            "Most spaces hold one Worker an Era. Purify Water, Trade with Nomads and Evacuation "
            "have room for any number."
        ),
        "construct recruit research council mine purify trade evacuation capital_action",
        title=N_("Main board"),
        icon="exosuit",
    ),
    term(
        "player_board",
        N_(
            "Your own board has Supply, Force Workers and twelve spots for what you build. Its "
            "spaces need no Exosuit. Each takes one Worker an Era."
        ),
        "supply force_workers building superproject anomaly side_b",
        title=N_("Player board"),
        icon="building",
    ),
    term(
        "free_action",
        N_(
            "A Free Action needs no Worker and does not end your turn. You can use each of yours "
            "once an Era."
        ),
        "force_workers action_rounds leader",
        title=N_("Free Action"),
        icon="wake",
    ),
    term(
        "capital_action",
        N_(
            "Construct, Recruit and Research are the Capital Actions. The World Council can copy "
            "one whose spaces are all taken. After the Impact their spaces begin to collapse."
        ),
        "construct recruit research council capital_tile",
        title=N_("Capital Action"),
        icon="council",
    ),
    term(
        "construct",
        N_(
            "Build one of the buildings on offer, or the Superproject of the Era in your Focus. A "
            "building costs what the first free spot of its row shows on your board. An Engineer "
            "pays 1 Titanium less, and an Administrator cannot go here."
        ),
        "building superproject focus capital_action",
        covers="construct_1 construct_2 construct_3",
    ),
    term(
        "recruit",
        N_(
            "Take a Worker from the pool, Active and with a bonus: 2 Water for a Scientist, an "
            "Energy Core for an Engineer, 1 VP for an Administrator, or any of these for a Genius. "
            "A Scientist cannot go here, and an Engineer cannot take a Genius."
        ),
        "worker capital_action",
        covers="recruit_1 recruit_2 recruit_3",
    ),
    term(
        "research",
        N_(
            "Two dice give you a Breakthrough: one its shape, the other its icon. You set one and "
            "roll the other, and a rolled wildcard lets you pick the icon. Only a Scientist or a "
            "Genius can go here."
        ),
        "breakthrough superproject 411 capital_action",
        covers="research_1 research_2 research_3",
    ),
    term(
        "council",
        N_(
            "Copy Construct, Recruit or Research once none of its spaces is free. Your Worker must "
            "suit that Action. The left space also makes you First Player, and you may go there "
            "just for that."
        ),
        "capital_action first_player tough_council",
        covers="council_left council_right",
    ),
    term(
        "mine",
        N_(
            "You get two Resources: the one that your space names, and one that you pick from the "
            "pool. An Engineer comes home Motivated."
        ),
        "resource motivated tectonic_drill",
        covers="mine_uranium mine_gold mine_titanium",
    ),
    term(
        "purify",
        N_("Gain 3 Water, or 4 with a Scientist. There is always room here."),
        "water life_support",
    ),
    term(
        "trade",
        N_(
            "Make one swap, in either direction: 3 Water ↔ 1 Energy Core ↔ 1 Neutronium ↔ 2 T/U/G "
            "↔ 3 Water. An Administrator may make two. There is always room here."
        ),
        "resource water core",
    ),
    term(
        "evacuation",
        N_(
            "After the Impact you can evacuate once, if you meet your Path's condition. It pays up "
            "to 30 VP at once for what you own, and you spend nothing. If every other player has "
            "gone before you, it pays 3 VP less."
        ),
        "impact rescue_pods choose_evacuation",
    ),
    term(
        "supply",
        N_(
            "Pay Water to make all your Tired Workers Active and gain 1 Morale. The price depends "
            "on your Morale. At top Morale you gain VP instead."
        ),
        "tired morale force_workers 311 312",
        icon="morale",
    ),
    term(
        "force_workers",
        N_(
            "This Free Action makes all your Tired Workers Active, and costs 1 Morale. At the "
            "lowest Morale it costs a Worker instead."
        ),
        "tired morale supply synthetic_endorphins",
        icon="wake",
    ),
    term(
        "time_travel",
        N_(
            "Use a Power Plant to move your Focus to a past Era. You may then repay one of your "
            "Warp tiles there, by giving up what it shows. Each such repayment is a step on your "
            "Time Travel track, which scores at the end."
        ),
        "power_plant focus range warp retrieve",
        also=(N_("Repay"),),
    ),
    term(
        "focus",
        N_(
            "Your Focus is the Era that you are looking at, and it returns to the present as each "
            "Era begins. A Power Plant moves it into the past. You can build only the Superproject "
            "of the Era in your Focus."
        ),
        "time_travel range superproject power_plant",
        title=N_("Focus"),
    ),
    term(
        "range",
        N_(
            "Range is how many Eras back a Power Plant can move your Focus. It always counts from "
            "the present Era, so two plants do not add up."
        ),
        "power_plant focus 401 402 highest_range_sum",
        title=N_("Range"),
        icon="focus",
    ),
    term(
        "retrieve",
        N_(
            "An Anomaly and some tiles let you take back a Warp tile without paying. It can come "
            "from any Era, even the present one. That is no step on the Time Travel track."
        ),
        "warp anomaly 111 407 continuum_stabilizer",
        title=N_("Taking back a Warp tile"),
        icon="warp",
    ),
    term(
        "anomaly",
        N_(
            "An Anomaly blocks a free spot on your board, or covers a building if none is free. It "
            "costs 3 VP at the end, but lets you "
            "take back a Warp tile when it comes. To seal it, send a Worker there and pay 2 Water, "
            "plus 2 T/U/G or 1 Neutronium. That Worker is lost."
        ),
        "paradox retrieve 405 406",
        also=(N_("Seal an Anomaly"),),
    ),
    term(
        "exchange",
        N_(
            "Something that you did gives you a choice of what to pay or take. Only what you can "
            "afford is offered. T/U/G means Titanium, Uranium or Gold, in any mix."
        ),
        "resource water core worker",
        title=N_("Paying and choosing"),
        icon="swap",
    ),
)
