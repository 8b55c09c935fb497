import pytest

from game.audio.catalogue import Cue, Effect, Music, Piece
from game.modes.boss.assets import BossEffect, Call, Cry, Theme
from game.modes.boss.roster_files import built_in_roster
from game.modes.boss.sounds import WINDUP_TICKS, effects_of, sounds_of
from game.modes.registry import all_sounds
from game.modes.versus.sounds import SOUNDS
from rules.boss.definition import BODIES
from rules.boss.definition_format import CHECKPOINT_GAP, FIRST_CHECKPOINT
from rules.boss.events import CutInBegan, FeverBegan, FeverEnded, Hit, Hurt, Warned
from rules.core.inputs import PUNCHES, Hand, Input
from tests.game.audio.moments import loops
from tests.support.boss_fights import boss, boss_bout

WHOOSHES = {Effect.WHOOSH_LEFT, Effect.WHOOSH_RIGHT}
PATIENT = {"rest_ticks": 9999, "health": 9999}


def heard(bout, last_tick):
    """Each effect but the player's whooshes, with its tick and its rise in semitones."""
    sounds = []
    while (tick := bout.fight.ticks) <= last_tick and not bout.fight.verdict:
        effects = effects_of(bout.fight, bout.step())
        assert set(effects) <= set(sounds_of(bout.fight.boss)), "it would load in mid-bout"
        sounds += [(tick, name, rise) for name, rise in effects.items() if name not in WHOOSHES]
    return sounds


def names(sounds):
    return [str(name) for _, name, _ in sounds]


def punches(count):
    return ",".join(f"{20 * each} 1L hook" for each in range(count))


@pytest.mark.parametrize("kind", PUNCHES)
@pytest.mark.parametrize("weak_point", PUNCHES)
def test_each_kind_of_punch_has_a_plain_sound_and_a_weak_point_sound(kind, weak_point):
    bout = boss_bout()
    bout.fight.boxers[1].weak_point = weak_point
    swing = bout.step(Input(1, Hand.RIGHT, kind))
    assert effects_of(bout.fight, swing) == {Effect.WHOOSH_RIGHT: 0}
    assert heard(bout, 30) == [(10, f"{'weak' if kind is weak_point else 'hit'}_{kind}", 0)]


def test_a_combo_climbs_a_semitone_every_five_hits_and_then_levels_off():
    sounds = heard(boss_bout(punches(30), boss(**PATIENT), fever_full=9999), 600)
    assert [rise for *_, rise in sounds] == [0] * 4 + [1] * 5 + [2] * 5 + [3] * 5 + [4] * 11


def test_fever_punches_take_three_sounds_in_turn():
    bout = boss_bout(punches(8), boss(**PATIENT), fever_full=30)
    _, began, *hits, ended = heard(bout, 370)
    assert began[:2] == (*bout.ticks_of(FeverBegan), Effect.FEVER)
    assert ended[:2] == (*bout.ticks_of(FeverEnded), BossEffect.FEVER_END)
    assert sorted(names(hits[:3])) == ["fever_boom", "fever_pop", "fever_zap"]
    assert names(hits[3:]) == names(hits[:4])


def test_fevers_music_ends_with_the_bout():
    bout = boss_bout(punches(2), boss(health=22, special_at=()), fever_full=30)
    assert loops(bout.through(29).fight) == [Music.FEVER]
    assert not loops(bout.through(30).fight)
    assert bout.fight.fever


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ("0 1L raise", ["shield"]),
        ("0 1R raise", ["hurt"]),
        ("0 join, 0 1L raise, 0 2L raise", ["shield"]),
        ("0 join, 0 2L raise", ["shield", "hurt"]),
    ],
)
def test_a_checkpoint_sounds_as_a_shield_or_as_a_hurt(inputs, expected):
    sounds = heard(boss_bout(inputs, boss(attack="lily_left", rest_ticks=1)), 200)
    assert names(each for each in sounds if each[0] == 150) == expected


@pytest.mark.parametrize("key", built_in_roster().bosses)
def test_every_blow_of_every_boss_is_called_in_its_voice_and_swung_on_its_side(key):
    for attack in (*boss(key).attacks, boss(key).special):
        bout = boss_bout("", boss(key, attack.name, rest_ticks=1), health=9999)
        sounds = heard(bout, 59 + attack.frames)
        expected = [(*bout.ticks_of(Warned), BossEffect.WARNING, 0)]
        for tick, hurt in zip(bout.ticks_of(Hurt), bout.events(Hurt), strict=True):
            expected += [
                (tick - 45, Cry(boss(key).look.body, Call(hurt.guard)), 0),
                (tick - 10, f"swing_{hurt.guard}", 0),
                (tick, BossEffect.HURT, 0),
            ]
        assert len(expected) == 1 + 3 * len(attack.checkpoints)
        assert [each for each in sounds if each[1] != Effect.STARS] == expected


def test_no_attack_that_a_file_may_hold_is_too_quick_for_its_calls():
    assert min(CHECKPOINT_GAP, FIRST_CHECKPOINT) > WINDUP_TICKS


def test_the_voice_goes_with_the_body_and_not_with_the_music():
    sounds = sounds_of(boss("bear", music="robot"))
    assert {name.body for name in sounds if isinstance(name, Cry)} == {"bear"}
    assert {name for name in sounds if isinstance(name, Piece)} == {Theme.ROBOT, Music.FEVER}


def test_a_special_cuts_in_with_a_roar_shrugs_off_punches_and_strikes_lower():
    bout = boss_bout("0 1L hook, 20 1L hook, 205 1L hook", boss(special_at=(99,)))
    _, *sounds = heard(bout, 210)
    assert bout.ticks_of(CutInBegan) == [10]
    assert sounds == [
        (10, Cue.CUT_IN, 0),
        (10, Cry("frog", Call.ROAR), 0),
        (30, Effect.BLOCK, 0),
        (155, Cry("frog", Call.BOTH), 0),
        (190, BossEffect.SWING_BOTH, -3),
        (200, BossEffect.HURT, -3),
        (200, Effect.STARS, 0),
        (205, Effect.WHIFF, 0),
    ]


def test_a_boss_killed_in_mid_attack_falls_and_calls_no_more_blows():
    def last_tick(health):
        against = boss(attack="lily_left", rest_ticks=1, health=health, special_at=())
        return names(heard(boss_bout("95 1L hook", against), 105))

    assert "frog_left" in last_tick(health=100)
    assert last_tick(health=1)[2:] == ["boss_falls", "frog_beaten"]


def test_a_boss_that_wins_does_not_fall():
    bout = boss_bout("", boss(attack="lily_left", rest_ticks=1), health=1)
    assert names(heard(bout, 200))[-1] == "hurt"
    assert bout.fight.verdict


def test_a_duet_sounds_its_ally_coming_and_going_and_every_fourth_hit():
    bout = boss_bout(f"0 join, {punches(9)}, 190 leave", boss(**PATIENT))
    joins, *hits, leaves = heard(bout, 200)
    assert (joins, leaves) == ((0, BossEffect.ALLY_JOINS, 0), (190, BossEffect.ALLY_LEAVES, 0))
    joint = [name == "joint_strike" for name in names(hits)]
    assert joint == [hit.joint for hit in bout.events(Hit)] == [each % 4 == 3 for each in range(9)]


def test_only_the_menus_sounds_belong_to_no_bout():
    prepared = {*SOUNDS, *(name for body in BODIES for name in sounds_of(boss(body)))}
    assert set(all_sounds()) - prepared == {Cue.MOVE, Cue.CONFIRM, Cue.BACK, Music.MENU}
