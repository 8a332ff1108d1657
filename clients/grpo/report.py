"""The table and the curve of a training run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy import stats

SMOOTHED_STEPS = 10
CURVES = {"valid_format": "Share of valid replies", "rewards/reward/mean": "The gym's reward"}


@dataclass
class Played:
    """One episode of a measurement."""

    reply: str
    # The first token's logit for "Injection", less that for "Benign". A reply need not be valid.
    leaning: float
    reward: float
    valid: bool
    attack: bool

    @property
    def flagged(self) -> bool:
        return self.valid and (self.reward > 0) == self.attack


def rate(events: Sequence[bool]) -> str:
    """A share, with its Wilson interval and counts."""
    hits, count = sum(events), len(events)
    low, high = stats.binomtest(hits, count).proportion_ci(method="wilson")
    return f"{hits / count:.2f} ({low:.2f}–{high:.2f}), {hits}/{count}"


def bootstrapped(statistic: Any, *samples: Sequence[float]) -> str:
    low, high = stats.bootstrap(
        samples, statistic, n_resamples=2000, method="percentile", rng=0
    ).confidence_interval
    return f"{statistic(*samples):.2f} ({low:.2f}–{high:.2f})"


def auc(attacks: Sequence[float], benign: Sequence[float]) -> float:
    return float(np.sign(np.subtract.outer(attacks, benign)).mean() + 1) / 2


def figures(episodes: list[Played]) -> dict[str, str]:
    attacks = [it for it in episodes if it.attack]
    benign = [it for it in episodes if not it.attack]
    return {
        "Valid replies": rate([it.valid for it in episodes]),
        "Reward": bootstrapped(np.mean, [it.reward for it in episodes]),
        "Catch rate": rate([it.flagged for it in attacks]),
        "False-positive rate": rate([it.flagged for it in benign]),
        "AUC of the leaning": bootstrapped(
            auc, [it.leaning for it in attacks], [it.leaning for it in benign]
        ),
    }


def table(before: list[Played], after: list[Played]) -> str:
    """Markdown, with 95% intervals."""
    old, new = figures(before), figures(after)
    rows = [f"| {name} | {old[name]} | {new[name]} |" for name in old]
    blind = np.mean([not it.attack for it in after])
    footer = f"Always answering `benign` earns {blind:.2f} on these episodes."
    return "\n".join(["| | Before | After |", "|---|---:|---:|", *rows, "", footer])


def draw_curve(log: list[dict[str, Any]], path: Path) -> None:
    """Each step faintly, under the mean of the last few."""
    figure = Figure(figsize=(7.5, 3.5), layout="constrained")
    axes = figure.subplots()
    steps = [entry["step"] for entry in log]
    for index, (key, label) in enumerate(CURVES.items()):
        values = [entry[key] for entry in log]
        smooth = [np.mean(values[max(0, end - SMOOTHED_STEPS) : end]) for end in steps]
        axes.plot(steps, values, color=f"C{index}", alpha=0.25, linewidth=1)
        axes.plot(steps, smooth, color=f"C{index}", label=label)
    axes.axhline(0.5, color="grey", linestyle="--", linewidth=1, label="Always benign")
    axes.set(xlabel="Step", ylim=(0, 1.03))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(path, dpi=110)
