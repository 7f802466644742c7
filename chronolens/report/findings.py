"""One backbone's results, and what they amount to in plain words."""

from collections.abc import Iterator
from functools import cached_property

import pyarrow.compute as pc

from chronolens.change.displacement import ALPHA
from chronolens.change.history import Row
from chronolens.change.status import REASONS
from chronolens.report.words import cautions, interval, language, listing, number
from chronolens.store.run import Run

LEADING_FEATURES = 4


def significant(row: Row) -> bool:
    return row["p_value"] is not None and row["p_value"] < ALPHA


class Findings:
    def __init__(self, run: Run, backbone: str) -> None:
        self.run, self.backbone = run, backbone
        self.trajectories, self.directions = self.rows("trajectories"), self.rows("directions")
        self.steps, self.validity, self.levels = (
            self.rows("steps"),
            self.rows("validity"),
            self.rows("levels"),
        )
        self.reconstruction = self.rows("reconstruction")
        self.window = "common" if self.net("common") else "full"

    def rows(self, table: str) -> list[Row]:
        rows: list[Row] = self.run.table(table, pc.field("backbone") == self.backbone).to_pylist()
        return rows

    def net(self, window: str) -> list[Row]:
        """For each language and level, the measured period furthest in time from its reference."""
        furthest: dict[tuple[str, str], Row] = {}
        measured = [
            row for row in self.trajectories if row["window"] == window and row["p_value"] is not None
        ]
        for row in sorted(measured, key=lambda row: abs(row["period"] - row["reference"])):
            furthest[row["lang"], row["level"]] = row
        return list(furthest.values())

    def ranking(self, window: str) -> list[Row]:
        return sorted(
            (row for row in self.net(window) if row["level"] == "all"), key=lambda row: -row["magnitude"]
        )

    def largest_step(self, net: Row) -> Row | None:
        """The largest significant step between neighbouring periods, within a net change's span."""
        first, last = sorted((net["reference"], net["period"]))
        steps = [
            step
            for step in self.steps
            if (step["lang"], step["level"]) == (net["lang"], "all")
            and first <= step["reference"] < step["period"] <= last
            and significant(step)
        ]
        return max(steps, key=lambda step: step["magnitude"], default=None)

    def span(self, row: Row) -> str:
        return " to ".join(map(self.run.study.period_name, sorted((row["reference"], row["period"]))))

    def clearest(self, window: str) -> Row | None:
        """The largest significant change. One whose interval reaches zero leads only for want of another."""
        return max(filter(significant, self.ranking(window)), key=lambda row: row["low"] > 0, default=None)

    @cached_property
    def leader(self) -> Row | None:
        return self.clearest(self.window)

    @property
    def headline(self) -> str:
        if not self.ranking(self.window):
            return "No change could be measured: no language has enough text in both a reference and another period."
        if not self.leader:
            spans = listing(sorted({self.span(row) for row in self.ranking(self.window)}))
            return f"No net change can be told from sampling noise, {spans}."
        return self._moved(self.leader, self.window)

    def _moved(self, row: Row, window: str) -> str:
        first, *others = self.ranking(window)
        verb = "changed" if not others else "moved most" if row is first else "has the largest clear change"
        flags = "" if row is self.leader else cautions(row)  # the leader's are spelled out
        size = f"{number(row['magnitude'])} (95% interval {interval(row)}{flags})"
        return f"{language(row['lang'])} {verb}, {self.span(row)}: magnitude {size}."

    def summary(self) -> Iterator[tuple[str, str]]:
        """Questions and their answers."""
        if leader := self.leader:
            if others := [row for row in self.ranking(self.window) if row is not leader]:
                yield "How clear is the lead?", self._lead(leader, others)
            yield "When?", self._timing(leader)
        longest = self.clearest("full")
        if longest and not (self.leader and self.span(longest) == self.span(self.leader)):
            yield (
                "Over the whole record?",
                f"{self._moved(longest, 'full')} {self._timing(longest)}"
                + self._passed_over(longest, "full"),
            )
        if direction := self._direction():
            yield "In which direction?", direction
        yield "How far can this be trusted?", " ".join(self._trust())

    def _lead(self, leader: Row, others: list[Row]) -> str:
        close = [language(row["lang"]) for row in others if row["high"] >= leader["low"]]
        answer = (
            f"Its interval overlaps that of {listing(close)}, so the order is not certain."
            if close
            else "Its interval lies above that of every other language."
        )
        answer += self._passed_over(leader, self.window)
        if any(self.span(row) != self.span(leader) for row in others):
            answer += " The languages are measured over different spans, so this is no fair race."
        return answer

    def _passed_over(self, leader: Row, window: str) -> str:
        larger = [
            language(row["lang"]) for row in self.ranking(window) if row["magnitude"] > leader["magnitude"]
        ]
        return f" The estimate is larger for {listing(larger)}, but too uncertain to rank." if larger else ""

    def _timing(self, leader: Row) -> str:
        if not (step := self.largest_step(leader)):
            return "Gradually: no step from one period to the next is significant on its own."
        shift = (
            f" The corpus's make-up ({step['makeup_shift']}) shifts there too."
            if step["makeup_shift"]
            else ""
        )
        return (
            f"Its largest step is {self.span(step)}: {number(step['magnitude'])} ({interval(step)}).{shift}"
        )

    def _direction(self) -> str:
        pairs = [row for row in self.directions if row["level"] == "all"]
        known = [row for row in pairs if row["cosine"] is not None]
        answers = []
        for way, clear in (
            ("most alike", sorted((row for row in known if row["low"] > 0), key=lambda row: -row["cosine"])),
            (
                "in opposite ways",
                sorted((row for row in known if row["high"] < 0), key=lambda row: row["cosine"]),
            ),
        ):
            for row in clear[:1]:
                names = listing([language(row["lang_a"]), language(row["lang_b"])])
                span = self.span({"reference": row["first_period"], "period": row["last_period"]})
                answers.append(
                    f"{names} moved {way}, {span} (cosine {number(row['cosine'])}, {interval(row)}{cautions(row)})."
                )
        if answers and len({(row["first_period"], row["last_period"]) for row in known}) > 1:
            answers.append("Each pair is compared over its own span.")
        return " ".join(answers) or ("No two languages clearly moved together or apart." if pairs else "")

    def _trust(self) -> Iterator[str]:
        tests = {row["test"]: row for row in self.validity if row["representation"] != "dense"}
        null, gate = tests["null_magnitude"], tests["alignment_gate"]
        if null["value"] is None:
            yield "The sample is too small for the no-change test."
        else:
            verdict = "" if null["passed"] else ", which is too much to trust small changes"
            measured = number(null["value"], ".3f")
            yield f"With sittings shuffled, so that nothing changed, the same method measures {measured}{verdict}."
        if self.directions:
            yield {
                True: "Features passed the test that they mean the same in each language.",
                False: "Features failed the test that they mean the same in each language, so no direction is given.",
                None: "The sample is too small to test whether features mean the same in each language.",
            }[gate["passed"]]
        if failed := sorted(
            {row["test"].replace("_", " ") for row in self.validity if row["passed"] is False}
        ):
            yield f"Tests that fell short: {listing(failed)}."
        if self.leader and self.leader["flags"]:
            reasons = "; ".join(REASONS[flag] for flag in self.leader["flags"])
            yield f"Read the figure for {language(self.leader['lang'])} with care: {reasons}."
        yield "A change of topic or sentence length counts as change here."
        yield "One kind of speech is not a whole language."

    @cached_property
    def leading_features(self) -> dict[str, list[Row]]:
        """By level, the features whose removal costs the probes most, one for each label that they respond to."""
        leading: dict[str, dict[str, Row]] = {row["level"]: {} for row in self.levels}
        for row in sorted(
            (row for row in self.rows("features") if row["level"]), key=lambda row: -row["effect"]
        ):
            if len(leading[row["level"]]) < LEADING_FEATURES:
                leading[row["level"]].setdefault(row["description"], row | {"sentences": []})
        chosen = {row["feature"]: row for own in leading.values() for row in own.values()}
        best = self.run.sql("""
            select backbone, feature, e.lang, text, date, speaker from examples e join sentences using (sentence_id)
            qualify row_number() over (partition by backbone, feature, e.lang order by activation desc, sentence_id)
                <= case when (select count(distinct lang) from examples) > 2 then 1 else 3 end
            order by e.lang, activation desc, sentence_id""")
        for row in best.to_pylist():
            if row["backbone"] == self.backbone and row["feature"] in chosen:
                chosen[row["feature"]]["sentences"].append(row)
        return {level: list(own.values()) for level, own in leading.items()}
