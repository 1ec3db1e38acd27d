"""Pictures for the credit project, and the glue that feeds your answers to the experiments."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

BLUE, ORANGE, SKY, VERMILION = "#0072B2", "#E69F00", "#56B4E9", "#D55E00"


def as_vector(values: Iterable[Any]) -> np.ndarray:
    """Return a list, Series, generator or single column as a flat array."""
    if not isinstance(values, pd.DataFrame):
        values = list(values)
    return np.asarray(values, dtype=float).ravel()


def as_int(value: Any) -> int:
    """Return a number of any type as an int."""
    return int(np.ravel(value)[0])


def as_folds(folds: Iterable[Iterable[int]]) -> list[np.ndarray]:
    """Return folds as a list of integer arrays."""
    return [as_vector(fold).astype(int) for fold in folds]


def accuracy(truth: np.ndarray, predicted: Iterable[Any]) -> float:
    """Return the share of predictions that are right."""
    return float(np.mean(as_vector(predicted) == truth))


def prepare(
    impute: Callable, encode: Callable, train: pd.DataFrame, test: pd.DataFrame, numeric: list[str]
) -> list[np.ndarray]:
    """Run impute and then encode, and return the training and test matrices."""
    types = dict.fromkeys(numeric, float)
    tables = [
        pd.DataFrame(np.asarray(part, dtype=object), columns=train.columns).astype(types)
        for part in impute(train.copy(), test.copy(), list(numeric))
    ]
    return [
        np.asarray(part.toarray() if hasattr(part, "toarray") else part, dtype=float)
        for part in encode(*tables, list(numeric))
    ]


def overview(table: pd.DataFrame, numeric: list[str]) -> None:
    """Draw the number of gaps in each column, and the values of the numeric ones."""
    _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
    left.bar(table.columns, table.isna().sum(), color=BLUE)
    left.set(xlabel="Feature", ylabel="Missing values", title="Gaps in the training rows")
    left.tick_params(axis="x", labelsize=8)
    right.boxplot([table[name].dropna() for name in numeric], medianprops={"color": VERMILION})
    right.set_xticks(range(1, len(numeric) + 1), numeric)
    right.set_yscale("symlog", linthresh=1)
    right.set_ylim(-0.3, 3 * table[numeric].max().max())
    right.set(xlabel="Feature", ylabel="Value (logarithmic above 1)", title="Numeric features")
    plt.show()


def fold_map(folds: Iterable[Iterable[int]]) -> None:
    """Draw which rows are fitted on and which are held out in each turn."""
    folds = as_folds(folds)
    rows = np.concatenate(folds)
    turns = np.arange(1, len(folds) + 1)
    held = np.array([np.isin(rows, fold) for fold in folds])
    across, down = np.meshgrid(rows, turns)
    _, ax = plt.subplots(figsize=(8, 2.8), layout="constrained")
    ax.scatter(across[~held], down[~held], color=SKY, s=40, label="Fitted on")
    ax.scatter(across[held], down[held], color=VERMILION, marker="s", s=110, label="Held out")
    ax.set(xlabel="Row position", ylabel="Turn", yticks=turns, ylim=(len(folds) + 0.6, 0.4))
    ax.set_title("Your folds: each row is held out once")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    plt.show()


def k_curve(scores: Mapping[int, Iterable[float]], chosen: int) -> None:
    """Draw the fold accuracies and their mean against k."""
    ks, chosen = list(scores), as_int(chosen)
    table = np.array([as_vector(scores[k]) for k in ks])
    _, ax = plt.subplots(figsize=(8, 4), layout="constrained")
    ax.scatter(np.repeat(ks, table.shape[1]), table, color=SKY, s=18, label="One fold")
    ax.plot(ks, table.mean(axis=1), color=BLUE, marker="D", label="Mean")
    ax.axvline(chosen, color=VERMILION, linestyle="--", label=f"Your choice, k = {chosen}")
    ax.set_xscale("log")
    ax.set_xticks(ks, [str(k) for k in ks])
    ax.minorticks_off()
    ax.set(xlabel="k (logarithmic scale)", ylabel="Validation accuracy", title="Choosing k")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    plt.show()


def comparison(scores: Mapping[str, Iterable[float]]) -> None:
    """Draw each model's fold accuracies and their mean."""
    table = np.array([as_vector(values) for values in scores.values()])
    means, lines = table.mean(axis=1), np.arange(len(table))
    heights = lines[:, None] + np.linspace(-0.2, 0.2, table.shape[1])
    _, ax = plt.subplots(figsize=(8.5, 3.8), layout="constrained")
    ax.scatter(table, heights, color=SKY, s=18, label="One fold")
    ax.scatter(means, lines, color=VERMILION, marker="D", s=55, label="Mean")
    ax.set_yticks(lines, [f"{name}: {means[i]:.3f}" for i, name in enumerate(scores)])
    ax.invert_yaxis()
    ax.set(xlabel="Validation accuracy", ylabel="Model and mean", title="Baselines and models")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    plt.show()


def selection(reported: Sequence[float], delivered: Sequence[float]) -> None:
    """Draw the scores that chose k beside the scores on other rows."""
    bins = np.arange(0.525, 1.03, 0.05)
    _, ax = plt.subplots(figsize=(8, 4), layout="constrained")
    labels = [
        f"Reported, on the 20 rows that chose k: mean {np.mean(reported):.3f}",
        f"The same model on the other rows: mean {np.mean(delivered):.3f}",
    ]
    *_, bars = ax.hist([reported, delivered], bins, color=[ORANGE, BLUE], label=labels)
    for bar in bars[0]:
        bar.set_hatch("//")
    ax.set(xlabel="Accuracy", ylabel="Number of repeats", title="Choosing k on the test set")
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.16), frameon=False)
    plt.show()
