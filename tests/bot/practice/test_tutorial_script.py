"""The tutorial's game, and every way of straying from it."""

from bot.practice.tutorial import stages
from bot.practice.tutorial_script import LEARNER, LESSONS
from engine.events import Evacuated
from engine.rules.actions.evacuate import meets_condition
from render.words.options.prompts import prompt_for
from render.words.story import tell
from render.words.tutorial import LESSON_TEXTS, lesson_text


def at(name):
    return next(stage for stage in stages() if stage.lesson.name == name)


def detours(stage):
    for key in stage.game.options(LEARNER) if stage.asks else ():
        if stage.detour or key != stage.lesson.key:
            yield (chosen := stage.choose(key))
            yield from detours(chosen)


def test_each_lesson_has_its_own_name_and_text():
    assert [lesson.name for lesson in LESSONS] == list(LESSON_TEXTS)


def test_every_other_option_is_played_to_its_end_and_leads_back():
    for stage in stages():
        saved = stage.game.save()
        for detour in detours(stage):
            assert detour.prompt != stage.prompt
            assert prompt_for(detour.view) if detour.asks else tell(detour.events, "ab")
            assert detour.go_on() is stage
        assert stage.game.save() == saved


def test_what_the_lessons_claim_is_so():
    def state(name):
        return at(name).view.position.state

    assert "place:construct_1" in at("blocked").view.closed()
    assert "neutronium" not in state("mine_gold").mine_pool + state("supply").mine_pool
    assert not any(state(name).players[LEARNER].exosuits for name in ("pass", "pass_again"))
    assert state("purify").players[LEARNER].exosuits == 1
    assert not state("repaid").players[LEARNER].warps
    assert meets_condition(at("skipped").view.position, LEARNER)
    assert state("skipped").era == state("skipped").impact_after_era


def test_the_evacuation_pays_what_was_promised():
    (paid,) = [event.vp for event in at("evacuated").events if isinstance(event, Evacuated)]
    assert f"reward to {paid} VP" in lesson_text("evacuate", at("evacuate").view)
