"""How the bot decides what the rules leave open, by the topics that each ruling touches."""

from render.catalogue import N_, _
from render.words.hooks import WORDS

# Translators: A ruling.
LOST_EXOSUIT = N_(
    "A gained Exosuit needs an empty slot that the Impact has not covered, or it is lost. "
    "Only a warped one can use a covered slot."
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
_RULINGS = (
    (
        "free_action action_rounds",
        N_("Free Actions come before your placement or pass, never after it."),
    ),
    (
        "main_board",
        N_(
            "You cannot take a space only to block it: your Worker must be able to do its Action. "
            "The left World Council space is the exception."
        ),
    ),
    (
        "player_board 404 408",
        N_("On your own board, a Worker may take an Action that achieves nothing."),
    ),
    (
        "construct anti_gravity_field",
        N_("Discounts add up. They never reduce a price in Breakthroughs or Workers."),
    ),
    (
        "construct",
        N_("You must afford the space and the tile together, before anything that the tile gives."),
    ),
    (
        "superproject",
        N_("It goes as far left as it fits, except on Dominance's side B."),
    ),
    (
        "research breakthrough",
        N_(
            "There are three of each Breakthrough, and spent ones return. If the dice show one "
            "that is sold out, you reroll either die."
        ),
    ),
    (
        "council",
        N_(
            "A copy gets no Capital tile bonus. A free space that you cannot afford still prevents "
            "the copy."
        ),
    ),
    (
        "council first_player",
        N_("A new First Player leads from Clean up on. This Era's turns keep their order."),
    ),
    (
        "evacuation",
        N_("Tired and busy Workers count, each as its own type only."),
    ),
    (
        "rescue_pods",
        N_("You still score the condition's base VP, and must still wait for the Impact."),
    ),
    (
        "supply",
        N_(
            "You may Supply with nobody Tired. The Worker that you send is busy, so it is not "
            "woken."
        ),
    ),
    (
        "morale welfare_society recruit_morale",
        N_("Only Supply turns Morale beyond the top into VP. From any other source it is lost."),
    ),
    (
        "morale",
        N_(
            "At the bottom of the track only Force Workers costs a Worker. Other losses cost "
            "nothing."
        ),
    ),
    (
        "synthetic_endorphins",
        N_("Your Morale still drops. Only the lost VP and the lost Worker are spared."),
    ),
    (
        "311 312",
        N_("Half is rounded up."),
    ),
    (
        "time_travel",
        N_(
            "A Worker repays a tile only if it is Active and of that very type, and an Exosuit "
            "only if it has power."
        ),
    ),
    (
        "power_plant 107 109 112 113 115",
        N_("A Power Plant pays any VP of its Action even if you repay nothing."),
    ),
    (
        "focus",
        N_("Once you have moved it, your Focus cannot return to the present in that Era."),
    ),
    (
        "112",
        N_("You pay the least Water that reaches the Era. Labs lower that, but not below 1."),
    ),
    (
        "113",
        N_("Labs let you go further back than you paid for, but add no VP."),
    ),
    (
        "114",
        N_(
            "You pay once for both trips. Each counts from the present Era, and each can repay a "
            "tile."
        ),
    ),
    (
        "401 402",
        N_("Labs 401 and 402 add up."),
    ),
    (
        "temporal_tourism",
        N_("It can repay a tile for a Time Travel step. Its range gets no help from Labs."),
    ),
    (
        "highest_range_sum",
        N_(
            "Add up the printed ranges of your Power Plants, Labs and Temporal Tourism. A plant "
            "whose range you buy adds just 1."
        ),
    ),
    (
        "most_time_travels archive_of_the_eras masters_of_time",
        N_("What counts is your steps on the Time Travel track, not their VP."),
    ),
    (
        "most_occupied_spots natures_resurgence",
        N_("An Anomaly occupies a spot, and a Superproject occupies two."),
    ),
    (
        "highest_morale",
        N_("The step on the track is compared, not its VP."),
    ),
    (
        "paradox",
        N_(
            "Once an Anomaly strikes you, you roll no more in that phase, and spare Paradoxes are "
            "discarded."
        ),
    ),
    (
        "anomaly building",
        N_(
            "On a full board an Anomaly covers a building. That building stops working, but still "
            "scores and counts."
        ),
    ),
    (
        "exosuit 403 uranium_cores recruit_exosuit",
        LOST_EXOSUIT,
    ),
    (
        "warp",
        N_("The Water tile brings 2 Water, which can pay for a Worker warped with it."),
    ),
    (
        "310 415",
        N_("The Worker is lost at Clean up, so it still counts for an Evacuation in that Era."),
    ),
    (
        "grand_reservoir",
        N_(
            "It saves 1 Water on every Action, Free Actions included. It does not help with Warp "
            "repayments or outside the Action rounds."
        ),
    ),
    (
        "cloning_vat",
        N_("It copies the very piece that you placed: a Genius makes a Genius."),
    ),
    (
        "quantum_chameleon",
        N_(
            "The tile may be your own, and may be occupied. You pay its price and use your own "
            "Labs and Warp tiles."
        ),
    ),
    (
        "outback_conditioner",
        N_("It needs no Exosuit and no free space, but your Worker must suit the Action."),
    ),
    (
        "exocrawler haulani",
        N_("After this extra placement you still place a Worker or pass."),
    ),
    (
        "valerian",
        N_(
            "His Scientists get every bonus that a Genius would. In prices, repayments and counts "
            "they are Scientists."
        ),
    ),
    (
        "wolfe",
        N_(
            "Cores that he lacks are bought as part of the price. After the Water for empty slots "
            "he may exchange again."
        ),
    ),
    (
        "zaida",
        N_(
            "The Worker arrives Active and brings no Recruit bonus. It need not be left in the "
            "pool."
        ),
    ),
    (
        "zaida samira cornella",
        N_("This Leader also acts in the last Clean up, before Warp tiles are repaid."),
    ),
    (
        "capital_tile",
        N_(
            "A space with a Capital tile costs no Water. The tile collapses even if you decline "
            "its bonus."
        ),
    ),
    (
        "scoring endgame",
        N_(
            "Warp tiles are repaid before Endgame cards and ties are decided. A tie at nothing "
            "wins a card for everyone."
        ),
    ),
    (
        "scoring",
        N_("The final repayment is compulsory, and gives no Time Travel steps."),
    ),
    (
        "harmony",
        N_(
            "On side B, giving up a building still clears your Paradoxes and lets you take back a "
            "Warp tile."
        ),
    ),
    (
        "progress",
        N_("On side B, a Genius stays Motivated wherever a Scientist would."),
    ),
)


def every_ruling() -> list[tuple[str, str]]:
    """Each ruling's topics, separated by spaces, and its untranslated text."""
    return [*_RULINGS, *(ruling for words in WORDS for ruling in words.rulings)]


def rulings_on(key: str) -> list[str]:
    return [_(text) for topics, text in every_ruling() if key in topics.split()]
