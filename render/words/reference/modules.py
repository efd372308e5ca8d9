"""The modules' terms."""

from render.catalogue import N_
from render.words.reference.topic import term

# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "doomsday",
        N_(
            "The Impact starts out after Era 5, and can move. Until it strikes, each Clean up "
            "rolls two dice and adds the symbols beside both trackers. A total above zero delays "
            "it by an Era, and one below zero brings it an Era closer."
        ),
        "experiment tracker impact planned-experiments",
        title=N_("Doomsday"),
        icon="seal_fate",
        also=(N_("Trajectory dice"),),
        module="doomsday",
    ),
    term(
        "experiment",
        N_(
            "On this Main board space, any Worker can claim the Experiment of the Era in your "
            "Focus. You must meet its condition and pay its price. You gain its VP, and may move "
            "your Path's tracker."
        ),
        "tracker focus doomsday",
        module="doomsday",
    ),
    term(
        "tracker",
        N_(
            "After an Experiment, Harmony and Dominance may move Save Earth, and Progress and "
            "Salvation may move Seal Fate. Some steps pay the mover VP. Save Earth's last step "
            "ends the game this Era with no Impact or Evacuation, and Seal Fate's brings the "
            "Impact this Era."
        ),
        "doomsday experiment impact",
        title=N_("Doomsday track"),
        icon="save_earth",
        covers="save_earth seal_fate",
        module="doomsday",
    ),
    term(
        "pioneers",
        N_(
            "Your Exosuits can go on Adventures for rich rewards. Power makes success likelier, "
            "and Sensors give you more cards to choose from."
        ),
        "adventure power power_upgrade sensor_upgrade",
        title=N_("Pioneers of New Earth"),
        icon="adventure",
        module="pioneers",
    ),
    term(
        "adventure",
        N_(
            "On this Main board space, pay 1 Water for the 5+ deck or 2 for the 10+ deck. Draw a "
            "card, plus one for each Sensor, and pick one to attempt. You succeed if your Power "
            "plus a die reaches its number, and the other cards go under the deck."
        ),
        "power sensor_upgrade pioneers",
        module="pioneers",
    ),
    term(
        "power",
        N_(
            "Power is what you add to the die on an Adventure. Each Adventure also takes the next "
            "Power slot, which changes your Power for that roll. The slots are cleared every Era."
        ),
        "adventure power_upgrade",
        title=N_("Power"),
        module="pioneers",
    ),
    term(
        "power_upgrade",
        N_(
            "Put a Resource on a matching slot of your Upgrade board, and keep that slot's Power "
            "for good. It takes a Worker but no Exosuit, and Dominance needs an Engineer. For "
            "Salvation it is a Free Action that costs 1 Water."
        ),
        "power adventure sensor_upgrade",
        icon="power",
        also=(N_("Upgrade board"),),
        module="pioneers",
    ),
    term(
        "sensor_upgrade",
        N_(
            "Turn a Breakthrough into a Sensor, at most one of each shape, to draw one more card "
            "on every Adventure. You also gain 2 VP, or as Harmony 2 Power. It takes a Scientist, "
            "or as Salvation any Worker."
        ),
        "adventure breakthrough power_upgrade",
        icon="sensor",
        also=(N_("Sensor"),),
        module="pioneers",
    ),
    term(
        "guardians",
        N_(
            "A Guardian is an Exosuit that needs no Worker and acts as a Genius. Enlist one at the "
            "World Council, and power it up like any Exosuit. It also has a space of its own, "
            "where it can Construct, Recruit or Research for 1 Water."
        ),
        "council power_up capital_action",
        title=N_("Guardians of the Council"),
        icon="guardian",
        covers="guardian",
        module="guardians",
    ),
    term(
        "alternate-timeline",
        N_(
            "Each Era has a row of slots for Warp tiles, and some carry a bonus or a penalty. Once "
            "all picks are revealed, the tiles fill the slots in turn order. You choose the order "
            "of your two tiles when it matters."
        ),
        "warp first_player",
        title=N_("Alternate Timeline"),
        icon="warp",
        module="alternate-timeline",
    ),
    term(
        "asset-draft",
        N_(
            "Instead of your Path's usual goods, you start with a small common set and four "
            "drafted cards. Keep one card in secret, and the rest of your hand moves on. The "
            "lowest sum of card numbers becomes First Player."
        ),
        "setup first_player",
        title=N_("Starting Asset draft"),
        icon="endgame",
        module="asset-draft",
    ),
    term(
        "chronobot",
        N_(
            "The Chronobot is the solo opponent. On its turn a die picks one of six tokens, and it "
            "takes the Action where that token stands. If it cannot, it gains 2 Water and, except "
            "at Beginner, 1 VP."
        ),
        "variants scoring",
        title=N_("Chronobot"),
        also=(N_("Solo"),),
        module="chronobot",
    ),
)
