"""The pictures of Homework 1. You do not need to read or change this file."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle

# Okabe-Ito blue, orange and green. Each class has its own marker too.
COLOURS = ["#0072B2", "#E69F00", "#009E73"]
MARKERS = ["o", "s", "^"]
GRID_STEPS = 48


def toy_table(X: np.ndarray, y: np.ndarray, point: Sequence[float]) -> None:
    """Draw the numbered training rows and the new point."""
    figure, ax = plt.subplots(figsize=(4.6, 4.8), layout="constrained")
    _draw_toy(ax, X, y, point)
    for index, position in enumerate(X):
        ax.annotate(f"row {index}", position, xytext=(7, 5), textcoords="offset points")
    _legend_below(figure, ax)
    plt.show()


def toy_circles(
    X: np.ndarray,
    y: np.ndarray,
    point: Sequence[float],
    distances: Iterable[float],
    labels: Mapping[int, int],
) -> None:
    """For each k, draw a circle whose radius is the k-th smallest of the distances."""
    radii = np.sort(_numbers(distances))
    answers = sorted((int(float(k)), _numbers([label])[0]) for k, label in labels.items())
    figure, axes = plt.subplots(1, len(answers), figsize=(10.5, 4.2), layout="constrained")
    for ax, (k, label) in zip(axes, answers, strict=True):
        ax.add_patch(Circle(point, radii[k - 1], facecolor="#00000012", edgecolor="0.3"))
        _draw_toy(ax, X, y, point)
        ax.set_title(f"k = {k}: you answered {label:g}")
    _legend_below(figure, axes[0])
    plt.show()


def decision_regions(
    predict: Callable[..., Iterable[int]],
    train: pd.DataFrame,
    y_train: np.ndarray,
    test: pd.DataFrame,
    y_test: np.ndarray,
    ks: Sequence[int],
) -> None:
    """For each k, colour the plane of two features by the label that `predict` gives."""
    known, unseen = train.to_numpy(dtype=float), test.to_numpy(dtype=float)
    ticks = [np.linspace(column.min() - 0.3, column.max() + 0.3, GRID_STEPS) for column in known.T]
    across, up = np.meshgrid(*ticks)
    grid = np.column_stack([across.ravel(), up.ravel()])

    figure, axes = plt.subplots(1, len(ks), figsize=(11, 4.4), layout="constrained")
    for ax, k in zip(axes, ks, strict=True):
        regions, on_train, on_test = (
            _numbers(predict(known, y_train, points, k)) for points in (grid, known, unseen)
        )
        for label, colour in enumerate(COLOURS):
            inside = (regions == label).reshape(across.shape).astype(float)
            ax.contourf(across, up, inside, levels=[0.5, 1.5], colors=[colour], alpha=0.25)
        _draw_classes(ax, known, y_train, "cultivar", size=28)
        scores = (
            f"training {np.mean(on_train == y_train):.2f}, test {np.mean(on_test == y_test):.2f}"
        )
        ax.set(xlabel=train.columns[0], ylabel=train.columns[1], aspect="equal")
        ax.set_title(f"k = {k}\naccuracy: {scores}", fontsize=11)
    _legend_below(figure, axes[0])
    plt.show()


def feature_spreads(X: np.ndarray, names: Sequence[str]) -> None:
    """Draw the standard deviation of each feature on a logarithmic axis."""
    spreads = pd.DataFrame(X, columns=names).std(ddof=0).sort_values()
    _, ax = plt.subplots(figsize=(7, 4.2), layout="constrained")
    ax.scatter(spreads.to_numpy(), list(spreads.index), color=COLOURS[0], zorder=3)
    for height, spread in enumerate(spreads):
        text = f"{spread:.2f}" if spread < 10 else f"{spread:.0f}"
        ax.annotate(text, (spread, height), xytext=(7, 0), textcoords="offset points", va="center")
    ax.set(xscale="log", xlim=(0.08, 1000), ylabel="feature")
    ax.set_xlabel("standard deviation over the training wines, in the feature's own units")
    ax.xaxis.set_major_formatter("{x:g}")
    ax.grid(axis="x", color="0.85")
    plt.show()


def accuracy_against_k(accuracies: pd.DataFrame) -> None:
    """Draw a line for each column of a table whose index is k."""
    figure, ax = plt.subplots(figsize=(7, 4.2), layout="constrained")
    for name, colour, marker in zip(accuracies, COLOURS, MARKERS, strict=False):
        ax.plot(accuracies[name], color=colour, marker=marker, label=f"{name} features")
    ax.set(xscale="log", xlabel="k (logarithmic axis)", ylabel="accuracy on the test wines")
    ax.set_xticks(accuracies.index, labels=[str(k) for k in accuracies.index])
    ax.minorticks_off()
    ax.grid(color="0.9")
    _legend_below(figure, ax)
    plt.show()


def _numbers(values: Iterable[float]) -> np.ndarray:
    """Flatten a list, array, Series or single column."""
    listed = values if hasattr(values, "shape") else list(values)
    return np.asarray(listed, dtype=float).ravel()


def _draw_classes(ax: Axes, X: np.ndarray, y: np.ndarray, noun: str, size: float) -> None:
    for label in sorted(set(y)):
        ax.scatter(
            *X[y == label].T,
            s=size,
            color=COLOURS[label],
            marker=MARKERS[label],
            edgecolor="black",
            linewidth=0.5,
            label=f"{noun} {label}",
            zorder=3,
        )


def _draw_toy(ax: Axes, X: np.ndarray, y: np.ndarray, point: Sequence[float]) -> None:
    _draw_classes(ax, X, y, "label", size=70)
    ax.scatter(*point, s=170, color="black", marker="*", label="new point", zorder=3)
    ax.set(xlim=(-1, 4.5), ylim=(-0.5, 5), xlabel="feature 1", ylabel="feature 2", aspect="equal")
    ax.set_axisbelow(True)
    ax.grid(color="0.9")


def _legend_below(figure: Figure, ax: Axes) -> None:
    handles, names = ax.get_legend_handles_labels()
    figure.legend(handles, names, loc="outside lower center", ncols=len(names), frameon=False)
