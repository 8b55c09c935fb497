"""What the lessons claim about the rules is what their demonstrations do."""

from itertools import chain

import pytest

from game.modes.boss.lessons import LESSONS as BOSS_LESSONS
from game.modes.versus.lessons import LESSONS, PARTNER, PUPIL
from rules.core.events import Swung
from rules.core.inputs import Hand
from rules.versus.events import Blocked, Landed, WindedBegan
from ui import phrases
from ui.phrases import Language
from ui.toolkit.pen import Pen


def replay_of(title):
    [replay] = next(each for each in LESSONS if each.title is title).replays()
    return replay


def events_of(title):
    replay = replay_of(title)
    return list(chain(*replay.steps(replay.start())))


def test_two_hands_open_nobody_and_return_no_stamina_and_then_one_hand_does_both():
    replay, blocks = replay_of(phrases.DOUBLE_GUARD_LESSON), []
    match = replay.start()
    pupil = match.fight.fighters[PUPIL]
    before = pupil.stamina
    for events in replay.steps(match):
        gained, before = pupil.stamina > before, pupil.stamina
        blocks += [(e.double, e.opened, gained) for e in events if isinstance(e, Blocked)]
    assert blocks == [(True, False, False), (True, False, False), (False, True, True)]


def test_an_open_fighter_is_hit_on_both_sides():
    landed = [e for e in events_of(phrases.COUNTER_LESSON) if isinstance(e, Landed)]
    assert {each.guard for each in landed if each.in_opening} == set(Hand)


def test_holding_a_guard_winds_the_pupil_before_anyone_has_punched():
    events = events_of(phrases.HOLDING_LESSON)
    first_swing = next(each for each in events if isinstance(each, Swung))
    assert first_swing.player == PARTNER
    assert events.index(WindedBegan(PUPIL)) < events.index(first_swing)


@pytest.mark.usefixtures("canvas_only")
@pytest.mark.parametrize("lessons", [LESSONS, BOSS_LESSONS], ids=["versus", "boss"])
def test_with_the_text_masked_each_lesson_has_a_picture_of_its_own_that_fits(engine, lessons):
    engine.resize(480, 270)
    pen, pictures = Pen(engine.canvas, Language.ENGLISH, mask_text=True), set()
    for lesson in lessons:
        with pen.page(), pen.at(960, 540):
            lesson.picture(pen, 0)
        engine.draw()
        marked = engine.screenshot().any(axis=2)
        assert marked.sum() == marked[112:158, 130:350].sum() > 1000
        pictures.add(marked.tobytes())
    pen.close()
    assert len(pictures) == len(lessons)
