import pytest

from game.modes.boss.roster_files import built_in_roster
from rules.boss.bots import CHILD, STYLES, BossBot
from rules.boss.fight import BossFight
from rules.boss.medals import Medal, medals_of
from rules.boss.state import Team, Verdict
from rules.core.inputs import Action, Hand, Input
from tests.support.mashers import WAYS, Masher

ROSTER = built_in_roster()


def fought(boss, *bots):
    team = Team(ROSTER.config.health, ally_in=len(bots) == 2)
    fight = BossFight(ROSTER.bosses[boss], ROSTER.config, 0, team)
    while not fight.verdict:
        fight.step([each for bot in bots for each in bot.inputs(fight)])
    return fight


@pytest.mark.parametrize("way", WAYS)
def test_mashing_earns_no_medal_but_the_first_win(way):
    fights = [fought(boss, Masher(way, gap)) for boss in ROSTER.bosses for gap in (3, 6)]
    earned = {(each.boss.key, medal) for each in fights for medal in medals_of(each, [1])}
    assert any(each.verdict is Verdict.VICTORY and each.boss.stars > 1 for each in fights)
    assert earned == {("frog", Medal.WIN)}


def test_a_child_who_blocks_earns_them_all():
    assert medals_of(fought("frog", BossBot(STYLES[CHILD], 1, 0)), [1]) == list(Medal)


def test_a_partner_who_blocks_earns_medals_for_both_but_a_bot_does_not():
    fight = fought("rabbit", Masher("punches", 8), BossBot(STYLES["hard"], 2, 0))
    assert (medals_of(fight, [1, 2]), medals_of(fight, [1])) == ([Medal.WIN, Medal.SPEED], [])


def test_an_expert_may_punch_on_with_the_free_hand():
    class Expert:
        def inputs(self, fight):
            up = fight.foe.ring[1].guard.hands if fight.foe.ring else ()
            poses = [Input(1, h, Action.RAISE if h in up else Action.LOWER) for h in Hand]
            free = [hand for hand in Hand if hand not in up and fight.ticks % 20 == 0]
            return poses + [Input(1, hand, Action.HOOK) for hand in free[:1]]

    fight = fought("dragon", Expert())
    assert 2 * fight.defences[1].deliberate_blocks < fight.defences[1].blows
    assert medals_of(fight, [1]) == list(Medal)
