"""Pictures and tables for Homework 2. You do not need to read or change this file."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.image import AxesImage

SCORES = ["precision", "recall", "F1"]


def numbers(result: Any) -> np.ndarray:
    """Return an answer's numbers as a flat array, whatever container they came in."""
    if isinstance(result, Iterable) and not hasattr(result, "shape"):
        return np.concatenate([numbers(item) for item in result])
    return np.asarray(result, dtype=float).ravel()


def confusion_counts(matrix: Any, labels: Sequence[Any]) -> None:
    """Draw a confusion matrix as a heat map."""
    table = numbers(matrix).reshape(len(labels), -1)
    figure, ax = plt.subplots(figsize=(4.8, 3.8), layout="constrained")
    image = _heat_map(ax, table, labels, top=table.max(), decimals=0)
    ax.set_title("Confusion matrix of the test wines")
    figure.colorbar(image, label="Number of wines")
    plt.show()


def confusion_shares(matrix: Any, labels: Sequence[Any]) -> None:
    """Draw a confusion matrix as shares of its columns, and as shares of its rows."""
    table = numbers(matrix).reshape(len(labels), -1)
    figure, axes = plt.subplots(1, 2, figsize=(8.8, 3.8), layout="constrained")
    for axis, line in enumerate(["column", "row"]):
        shares = table / table.sum(axis=axis, keepdims=True)
        image = _heat_map(axes[axis], shares, labels, top=1, decimals=2)
        axes[axis].set_title(f"Each {line} divided by its total")
    figure.colorbar(image, ax=axes, label="Share")
    plt.show()


def reports_side_by_side(
    labels: Sequence[Any],
    per_class: Sequence[Any],
    averages: Mapping[str, Any],
    theirs: Mapping[str, Any],
) -> None:
    """Print your precision, recall and F1 beside those of scikit-learn's report."""
    by_class = np.column_stack([numbers(scores) for scores in per_class])
    yours = [*by_class, *(numbers(scores) for scores in averages.values())]
    keys = [*map(str, labels), *(f"{name} avg" for name in averages)]
    # scikit-learn reports the micro averages as a single number, under "accuracy".
    fields = ["precision", "recall", "f1-score"]
    report = {"micro avg": dict.fromkeys(fields, theirs["accuracy"]), **theirs}
    table = pd.DataFrame(
        np.hstack([yours, [[report[key][field] for field in fields] for key in keys]]),
        index=[*(f"cultivar {label}" for label in labels), *averages],
        columns=pd.MultiIndex.from_product([["yours", "scikit-learn"], SCORES]),
    )
    print(table.to_string(float_format="{:.4f}".format, col_space=12))


def scanned_batch(percent_cracked: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the truth and the scanner's verdict for 2,000 bottles; 1 means cracked."""
    cracked = 2000 * percent_cracked // 100
    sound = 2000 - cracked
    truth = np.repeat([1, 0], [cracked, sound])
    flagged = np.concatenate([np.arange(cracked) % 5 > 0, np.arange(sound) % 20 == 0])
    return truth, flagged.astype(int)


def scores_against_rarity(
    percent_cracked: Sequence[int],
    accuracy: Sequence[Any],
    precision: Sequence[Any],
    recall: Sequence[Any],
    f1: Sequence[Any],
) -> None:
    """Plot each batch's accuracy, and the scores of its last class, as that class gets rarer."""
    _, ax = plt.subplots(figsize=(7.5, 4), layout="constrained")
    for name, results, colour, marker in [
        ("Accuracy", accuracy, "#000000", "o"),
        ('Recall of "cracked"', recall, "#0072B2", "s"),
        ('F1 of "cracked"', f1, "#009E73", "D"),
        ('Precision of "cracked"', precision, "#D55E00", "^"),
    ]:
        scores = [numbers(result)[-1] for result in results]
        ax.plot(percent_cracked, scores, color=colour, marker=marker, label=name)
    ax.set(xscale="log", ylim=(0, 1.02), ylabel="Score", title="One scanner, seven batches")
    ax.set_xlabel("Share of the batch that is cracked (log scale, rarer to the right)")
    ax.set_xticks(percent_cracked, [f"{percent}%" for percent in percent_cracked])
    ax.minorticks_off()
    ax.invert_xaxis()
    ax.grid(alpha=0.3)
    ax.legend(loc="lower left")
    plt.show()


def _heat_map(
    ax: Axes, table: np.ndarray, labels: Sequence[Any], top: float, decimals: int
) -> AxesImage:
    """Draw a square table with each value written in its cell."""
    image = ax.imshow(table, cmap="Blues", vmin=0, vmax=top)
    for (row, column), value in np.ndenumerate(table):
        ax.text(
            column,
            row,
            f"{value:.{decimals}f}",
            ha="center",
            va="center",
            fontsize=12,
            color="white" if value > 0.65 * top else "black",
            fontweight="bold" if row == column else "normal",
        )
    ax.set_xticks(range(len(labels)), labels)
    ax.set_yticks(range(len(labels)), labels)
    ax.set(xlabel="Predicted cultivar", ylabel="True cultivar")
    return image
