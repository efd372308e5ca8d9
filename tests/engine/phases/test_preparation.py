"""The Preparation phase. The pool cards are tested with the components."""

from engine.model.state import Stacks


def test_the_next_eras_superproject_is_revealed(table):
    table.lay(era=3, phase="preparation").luck(superproject=["exocrawler"])
    table.seat()
    assert table.state.superprojects[3:] == ("exocrawler",)


def test_the_last_era_has_no_superproject_to_reveal(table):
    table.lay(era=7, phase="preparation").seat()
    assert len(table.state.superprojects) == 7


def test_each_primary_top_covers_its_secondary_stack(table):
    table.lay(era=2, phase="preparation", offer=[101, 102, 201, 301, 401])
    table.luck(power_plant=[110], factory=[210], life_support=[310], lab=[410])
    table.seat()
    stacks = table.state.stacks
    assert [stack.top for stack in stacks.values()] == ["110", "210", "310", "410"]
    assert [stack.secondary for stack in stacks.values()] == [
        ("102", "101"),
        ("201",),
        ("301",),
        ("401",),
    ]


def test_an_empty_primary_stack_shifts_nothing_and_is_not_refilled(table):
    you = table.seat()
    table.state.stacks["lab"] = Stacks("401", unseen=(), secondary=("402",))
    for _ in range(2):
        you.play("pass")
        assert table.state.stacks["lab"] == Stacks(None, unseen=(), secondary=("402", "401"))
        you.play("power:0", "warp:none")


def test_what_was_put_under_a_stack_comes_up_last_and_in_order(table):
    you = table.seat()
    table.state.stacks["lab"] = Stacks("401", unseen=("415",), under=("409", "402"))
    for top in ("415", "409", "402", None):
        you.play("pass", "power:0", "warp:none")
        assert table.state.stacks["lab"].top == top


def test_no_pool_card_comes_twice_in_a_game(table):
    you = table.lay(phase="preparation").seat()
    for _ in range(7):
        you.play("power:0", "warp:none", "pass")
    assert table.game.over
    assert len(table.state.recruit_deck) == len(table.state.mine_deck) == 11 - 7
    assert len(set(table.state.superprojects)) == 7
