"""How a boss run stands, in the few figures that are printed and kept."""

from attrs import frozen

from rules.reading import Value
from rules.solo.run import Run
from rules.solo.state import Score, Tally, Verdict


@frozen
class SoloResult:
    ticks: int
    verdict: Verdict | None
    cleared: int
    hp: int
    boss_hp: int
    total: int
    score: Score
    tally: Tally

    @classmethod
    def of(cls, run: Run) -> "SoloResult":
        bars = run.fight.team.health, run.fight.foe.health
        return cls(
            run.ticks, run.verdict, run.cleared, *bars, run.score.total, run.score, run.tally
        )


def read_solo_result(table: Value) -> SoloResult:
    fields = table.fields(required=SoloResult.__match_args__)
    verdict = fields.pop("verdict")
    score = Score(**_wholes(fields.pop("score").fields(required=Score.__match_args__)))
    tally = Tally(**_wholes(fields.pop("tally").fields(required=Tally.__match_args__)))
    ending = None if verdict.content is None else verdict.choice(Verdict)
    return SoloResult(verdict=ending, score=score, tally=tally, **_wholes(fields))


def _wholes(fields: dict[str, Value]) -> dict[str, int]:
    return {name: value.whole(least=0) for name, value in fields.items()}
