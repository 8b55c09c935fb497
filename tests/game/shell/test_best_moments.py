"""Replay's best moments, and the list of saved matches."""

import os
from itertools import pairwise

from game.match.highlights import Feat, highlights
from game.match.presenter import Phase
from game.match.replay_files import save_replay, saved_replays
from rules.core.setup import Setup
from rules.versus.bots import Bot
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.events import Landed
from rules.versus.match import VersusMatch
from tests.support.family import press, until_results
from tests.support.playtests import lettered
from ui.toolkit import icons


def played(sources, ticks=10_000):
    match, bots = VersusMatch(VersusConfig(), 3), [Bot("easy", 1, 3), Bot("hard", 2, 3)]
    while not match.over and match.ticks < ticks:
        match.step([each for bot in bots for each in bot.inputs(match.fight)])
    return match.replay(Setup(sources))


def hit(event):
    return Feat(event.player, 1, icons.glove) if isinstance(event, Landed) else None


def test_a_beaten_person_has_a_moment_a_bot_has_none_and_the_finish_comes_last():
    for second, shown in (("keyboard", {1, 2}), ("bot:hard", {1})):
        replay = played(("keyboard", second))
        *moments, finish = highlights(replay, hit, 60)
        assert replay.result.winner == 2
        assert {each.feat.player for each in moments} == shown
        assert (finish.feat, finish.ticks.stop) == (None, replay.result.ticks + 60)
        assert all(a.ticks.stop <= b.ticks.start for a, b in pairwise([*moments, finish]))
        events = list(replay.steps(replay.start()))
        for each in moments:
            assert each.feat in [hit(event) for tick in each.ticks for event in events[tick]]


def test_replay_plays_only_the_moments_and_goes_back_to_the_results_by_itself(arcade):
    arcade.versus.config = VersusConfig(match=MatchConfig(health=8000))
    arcade.start_match("bot:hard", "bot:easy")
    until_results(arcade)
    results = arcade.scene
    press(arcade, "Replay")
    scene, seen = arcade.scene, set()
    assert len(scene.moments) > 1
    while arcade.scene is scene:
        seen.add((scene.playback.position, scene.playback.presenter.phase))
        arcade.wait()
    assert {tick for each in scene.moments for tick in each.ticks} <= {tick for tick, _ in seen}
    assert {phase for _, phase in seen} >= {Phase.FIGHT, Phase.DEATH, Phase.VERDICT}
    assert (arcade.scene, results.menu.focus) == (results, 0)


def test_the_list_passes_over_false_starts_and_keeps_their_files(arcade):
    people = ("keyboard", "keyboard")
    for ticks in (*[180] * 6, 600, 180):
        save_replay(played(people, ticks))
    arcade.stack.open(arcade.navigator.replays())
    assert [each for each in lettered(arcade) if each.startswith("0:")] == ["0:10"]
    assert (len(arcade.scene.buttons()), len(saved_replays())) == (2, 8)


def test_replays_are_listed_by_when_they_were_saved_whatever_their_names_end_in(home):
    (home / "replays").mkdir(parents=True)
    names = "2030-01-31_12-00-01_5", "2030-01-31_12-00-00_0", "2030-01-31_12-00-00_f", "mine"
    for name, changed in zip(names, (1e6, 4e6, 3e6, 1e9), strict=True):
        (path := home / f"replays/{name}.json").touch()
        os.utime(path, (changed, changed))
    assert tuple(path.stem for path in saved_replays()) == names
