import pytest

from rules.statistics import count_reversals, retuned_health


@pytest.mark.parametrize(
    ("leads", "reversals"),
    [
        ([], 0),
        ([0, 800, 5000], 0),
        ([800, -800], 1),
        ([800, -799, 800], 0),
        ([799, -800], 0),
        ([800, 0, -10, -900, 300, -900, 900], 2),
    ],
)
def test_a_reversal_is_a_lead_of_5_percent_or_more_changing_hands(leads, reversals):
    assert count_reversals([(8000 + lead, 8000) for lead in leads], 16000) == reversals


@pytest.mark.parametrize(
    ("seconds", "health"), [([75], 16000), ([10, 37.5, 90], 32000), ([80, 100], 13333)]
)
def test_retuned_health_is_health_times_75_over_the_median_length(seconds, health):
    assert retuned_health(16000, [int(each * 60) for each in seconds]) == health
