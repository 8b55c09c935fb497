"""Where a day's log has got to in the retuning of health."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.modes.versus.log import length_of
from game.round_log.round import Round
from rules.core.config import fingerprint, parse_setting, with_settings
from rules.core.match import DEFAULT_MODE
from rules.versus.config import VersusConfig
from rules.versus.retuning import (
    LONGEST_SECONDS,
    MATCHES_TO_CHECK,
    MATCHES_TO_MEASURE,
    SHORTEST_SECONDS,
    Check,
    Length,
    Retuning,
    median_length,
)


def counting(rounds: Sequence[Round]) -> list[Round]:
    """Return the rounds that retuning goes by: the even versus matches between people.

    Those under the quick rules are passed over, since their health is part of their balance.
    """
    return [it for it in rounds if it.mode == DEFAULT_MODE and it.counts and not it.rule_set]


def retuning_under(
    config: VersusConfig, rounds: Sequence[Round], retuned: VersusConfig | None
) -> Retuning:
    """Return the state of retuning for `config`, from the latest run of rounds played under it.

    `retuned` is the config that has been applied, if any.
    """
    wanted = fingerprint(config)
    run = [*takewhile(lambda each: each.config == wanted, reversed(counting(rounds)))]
    return Retuning(
        config, tuple(length_of(each.figures) for each in reversed(run)), config == retuned
    )


def latest_retuning(rounds: Sequence[Round], retuned: VersusConfig | None) -> Retuning:
    """Return the state of retuning under the rules that people last played by.

    Raises `ValueError` if those rules cannot be rebuilt from the log.
    """
    people = counting(rounds)
    config = _config_of(people[-1]) if people else retuned or VersusConfig()
    return retuning_under(config, rounds, retuned)


def describe(retuning: Retuning, retuned: VersusConfig | None) -> Iterator[str]:
    """Yield sentences on how far retuning has got. `retuned` is the applied config, if any."""
    health, played = retuning.config.match.health, len(retuning.lengths)
    target = f"{SHORTEST_SECONDS} to {LONGEST_SECONDS} s"
    if retuning.check is Check.WAITING:
        yield f"Checking the retuned health of {health}: {played} of {MATCHES_TO_CHECK} played."
    elif retuning.check:
        verdict = "both" if retuning.check is Check.PASSED else "not both"
        yield (
            f"Check {retuning.check}: the first two matches at the retuned health of {health} "
            f"lasted {_listed(retuning.checked)}, {verdict} knockouts within {target}."
        )
    if proposal := retuning.proposal:
        yield (
            f"The last four matches at health {health} lasted {_listed(retuning.measured)}: "
            f"the median is {median_length(retuning.measured).seconds:.1f} s."
        )
        state = "is applied; play two matches to check it" if proposal == retuned else "is offered"
        yield f"A max health of {proposal.match.health} {state}."
    elif retuning.check in (None, Check.FAILED):
        yield (
            f"{played} of the {MATCHES_TO_MEASURE} matches between people that a retuning "
            f"needs have been played at health {health}."
        )


def _listed(lengths: Sequence[Length]) -> str:
    return ", ".join(f"{each.seconds:.1f} s{' (time up)' * each.timed_out}" for each in lengths)


def _config_of(round_: Round) -> VersusConfig:
    pairs = (each.strip().partition("=") for each in round_.changes.split("|") if each.strip())
    try:
        settings = {field: parse_setting(VersusConfig(), field, text) for field, _, text in pairs}
    except ValueError as error:
        raise ValueError(f"round {round_.key}, config_changes: {error}") from error
    config = with_settings(VersusConfig(), settings)
    if fingerprint(config) != round_.config:
        raise ValueError(f"round {round_.key}: config_changes does not match its config")
    return config
