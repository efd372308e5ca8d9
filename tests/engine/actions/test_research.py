"""Research, and the supply of Breakthroughs."""

from engine.events import DieRolled

SHAPES = ["circle", "triangle", "square"]
ICONS = ["time_travel", "warfare", "genetics", "technology", "society"]


def all_three(shapes=SHAPES, icons=ICONS):
    return " ".join(f"{shape}/{icon}" for shape in shapes for icon in icons for _ in range(3))


def researcher(table, sold_out="", **holdings):
    you = table.seat(active="scientist", **holdings)
    table.rival(breakthroughs=sold_out)
    you.play("place:research_1")
    return you


def test_only_a_scientist_or_a_genius_researches(table):
    you = table.seat(active="scientist engineer administrator genius")
    you.play("place:research_1")
    assert you.offered("worker") == {"scientist", "genius"}


def test_one_die_is_set_and_never_to_the_wildcard(table):
    assert researcher(table).offered("set") == {*SHAPES, *ICONS}


def test_setting_the_shape_rolls_the_icon(table):
    table.luck(icon_die=["genetics"])
    you = researcher(table)
    you.play("set:square")
    assert you.breakthroughs == ("square/genetics",) and len(table.happened(DieRolled)) == 1


def test_setting_the_icon_rolls_the_shape(table):
    table.luck(shape_die=["triangle"])
    you = researcher(table)
    you.play("set:society")
    assert you.breakthroughs == ("triangle/society",) and len(table.happened(DieRolled)) == 1


def test_the_wildcard_is_any_icon_in_stock(table):
    table.luck(icon_die=["any"])
    you = researcher(table, all_three(["circle"], ["warfare"]))
    you.play("set:circle")
    assert you.offered("take") == {f"circle/{icon}" for icon in ICONS if icon != "warfare"}


def test_there_are_three_of_each_breakthrough(table):
    table.luck(icon_die=["warfare"])
    you = researcher(table, "circle/warfare circle/warfare")
    you.play("set:circle")
    assert you.breakthroughs == ("circle/warfare",)


def test_a_sold_out_result_rerolls_either_die_until_one_is_in_stock(table):
    table.luck(icon_die=["warfare", "warfare"], shape_die=["square"])
    you = researcher(table, all_three(["circle"], ["warfare"]))
    you.play("set:circle")
    assert you.options == ["reroll:shape", "reroll:icon"]
    you.play("reroll:icon", "reroll:shape")
    assert you.breakthroughs == ("square/warfare",)


def test_the_die_that_was_set_may_come_up_wild_on_a_reroll(table):
    table.luck(shape_die=["circle"], icon_die=["any"])
    you = researcher(table, all_three(["circle"], ["warfare"]))
    you.play("set:warfare", "reroll:icon", "take:circle/society")
    assert you.breakthroughs == ("circle/society",)


def test_a_wildcard_on_a_sold_out_shape_is_kept_while_the_shape_is_rerolled(table):
    table.luck(shape_die=["circle", "square"], icon_die=["any"])
    you = researcher(table, all_three(["circle"]))
    you.play("set:warfare", "reroll:icon", "reroll:shape", "take:square/genetics")
    assert you.breakthroughs == ("square/genetics",)


def test_a_die_cannot_be_set_to_a_sold_out_face(table):
    sold_out = all_three(["circle"]) + " " + all_three(["triangle", "square"], ["warfare"])
    assert researcher(table, sold_out).offered("set") == {*SHAPES, *ICONS} - {"circle", "warfare"}


def test_both_dice_cannot_be_set_to_a_sold_out_tile(table):
    you = researcher(table, all_three(["circle"], ["warfare"]), builds=[411], has="water")
    assert you.can("set:circle/society") and not you.can("set:circle/warfare")


def test_research_closes_when_all_45_are_gone(table):
    you = table.seat(active="scientist", leader="cornella", has="3 water")
    table.rival(breakthroughs=all_three())
    assert you.closed["place:research_1"] == "sold_out"
    you.play("pass")
    assert table.game.era == 2 and you.has == "3 water"


def test_a_spent_breakthrough_returns_to_the_supply(table):
    table.lay(offer=[], superprojects={1: "rescue_pods"}).luck(icon_die=["society"])
    you = table.seat(
        active="2 scientist", has="2 titanium 3 water core", breakthroughs="triangle/society"
    )
    table.rival(breakthroughs="triangle/society triangle/society")
    you.play("place:construct_1", "spot:lab_1", "place:research_1", "set:triangle")
    assert you.breakthroughs == ("triangle/society",)
