"""The pictures of Homework 3. You do not need to read or change this file."""

from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

BLUE, VERMILION, GREY = "#0072B2", "#D55E00", "#555555"
COLOURS = (BLUE, VERMILION)
TINTS = ("#CCE3F0", "#F5CDAE")
MARKERS = ("o", "^")
DIAGNOSES = ("benign", "malignant")

Answer = Callable[..., Any]


def _number(result: Any) -> float:
    return float(np.ravel(result)[0])


def _flat(result: Any) -> np.ndarray:
    """Return a list, array, Series, single column or generator as a flat array."""
    items = result if hasattr(result, "shape") else list(result)
    return np.asarray(items, dtype=float).ravel()


def _fitted(tree_class: Answer, depth: int | None, X: np.ndarray, y: np.ndarray) -> Any:
    model = tree_class(depth)
    model.fit(X, y)
    return model


def _depth_name(depth: int | None) -> str:
    return "Unpruned" if depth is None else f"Depth {depth}"


def _points(
    ax: Axes, X: np.ndarray, y: np.ndarray, names: Sequence[str], classes: Sequence[str], size: int
) -> None:
    for label, name in enumerate(classes):
        style = {"color": COLOURS[label], "marker": MARKERS[label], "linewidths": 0}
        ax.scatter(*X[y == label].T, s=size, label=name, zorder=3, **style)
    ax.set(xlabel=names[0], ylabel=names[1])


def _legend(figure: Figure, title: str | None = None) -> None:
    """Put one legend, for all the panels, below them."""
    entries = {}
    for ax in figure.axes:
        handles, texts = ax.get_legend_handles_labels()
        entries.update(zip(texts, handles, strict=True))
    figure.legend(
        entries.values(), entries, loc="outside lower center", ncols=3, frameon=False, title=title
    )


def _shade(ax: Axes, model: Any) -> None:
    """Colour the part of the plane where the classes overlap by the model's prediction."""
    ax.set(xlim=(10, 19), ylim=(10, 31))
    across, up = np.meshgrid(np.linspace(*ax.get_xlim(), 180), np.linspace(*ax.get_ylim(), 100))
    verdicts = _flat(model.predict(np.column_stack([across.ravel(), up.ravel()])))
    ax.pcolormesh(
        across, up, verdicts.reshape(up.shape), cmap=ListedColormap(TINTS), vmin=0, vmax=1
    )


def accuracy(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    """Return the share of rows that a fitted model labels correctly."""
    return float(np.mean(_flat(model.predict(X)) == y))


def toy_splits(X: np.ndarray, y: np.ndarray, splits: Sequence[tuple[int, float]]) -> None:
    """Draw the toy table once for each (feature, threshold)."""
    figure, axes = plt.subplots(1, len(splits), figsize=(8, 3.8), layout="constrained")
    for ax, (feature, threshold) in zip(axes, splits, strict=True):
        _points(ax, X, y, ["$x_0$", "$x_1$"], ["label 0", "label 1"], 90)
        span = ax.axhspan if feature else ax.axvspan
        span(-0.5, threshold, facecolor="#E8E8E8", edgecolor=GREY, label="goes to the left child")
        ax.set(xlim=(-0.5, 3.5), ylim=(-0.5, 4.5), title=rf"$x_{feature} \leq {threshold}$")
    _legend(figure)
    plt.show()


def impurity_curves(gini_impurity: Answer, entropy: Answer) -> None:
    """Plot both criteria for every mixture of two classes in 100 rows."""
    nodes = [np.repeat([0, 1], [100 - ones, ones]) for ones in range(101)]
    figure, ax = plt.subplots(figsize=(6, 3.8), layout="constrained")
    for measure, name, colour, line in [
        (entropy, "entropy (bits)", VERMILION, "--"),
        (gini_impurity, "Gini impurity", BLUE, "-"),
    ]:
        heights = [_number(measure(node)) for node in nodes]
        ax.plot(np.linspace(0, 1, 101), heights, line, color=colour, label=name)
    ax.set(xlabel="share of the rows in class 1", ylabel="impurity")
    _legend(figure)
    plt.show()


def tumours(X: np.ndarray, y: np.ndarray, names: Sequence[str]) -> None:
    """Draw the training rows."""
    figure, ax = plt.subplots(figsize=(6, 4.4), layout="constrained")
    _points(ax, X, y, names, DIAGNOSES, 28)
    ax.set_title(f"{len(y)} training rows, {y.sum()} of them malignant")
    _legend(figure)
    plt.show()


def split_search(
    X: np.ndarray,
    y: np.ndarray,
    names: Sequence[str],
    gini_impurity: Answer,
    split_impurity: Answer,
    best_split: Answer,
) -> None:
    """Plot split impurity along each feature, and mark the chosen split."""
    chosen, cut = _flat(best_split(X, y))
    figure, axes = plt.subplots(1, len(names), figsize=(9, 3.8), sharey=True, layout="constrained")
    for index, (ax, values) in enumerate(zip(axes, X.T, strict=True)):
        stops = np.sort(values[values < values.max()])
        heights = [_number(split_impurity(y[values <= at], y[values > at])) for at in stops]
        ax.step(stops, heights, where="post", color=BLUE, label="after the split")
        ax.axhline(_number(gini_impurity(y)), color=GREY, linestyle="--", label="before the split")
        ax.set_xlabel(f"threshold on {names[index]}")
        if index == chosen:
            label = f"your best split: {names[index]} <= {cut:.5g}"
            ax.plot(cut, min(heights), "*", color=VERMILION, markersize=15, label=label)
    axes[0].set(ylabel="Gini impurity", ylim=(0, None))
    _legend(figure)
    plt.show()


def tree_diagram(
    model: Any,
    depth: int,
    X: np.ndarray,
    y: np.ndarray,
    names: Sequence[str],
    gini_impurity: Answer,
    best_split: Answer,
) -> None:
    """Draw a fitted tree. Its storage is unknown, so best_split supplies the questions."""
    figure, ax = plt.subplots(figsize=(11, 1.45 * (depth + 1)), layout="constrained")
    verdicts = _flat(model.predict(X)).astype(int)
    boxes = [(np.arange(len(y)), 0.5, 0)]
    for rows, x, level in boxes:
        malignant = y[rows].sum()
        if level < depth and 0 < malignant < len(rows):
            index, cut = _flat(best_split(X[rows], y[rows]))
            heading, fill = f"{names[int(index)]} <= {cut:.5g}?", "white"
            for word, sign in [("yes", -1), ("no", 1)]:
                child_x = x + sign / 2 ** (level + 2)
                boxes.append((rows[np.sign(X[rows, int(index)] - cut) == sign], child_x, level + 1))
                ax.plot([x, child_x], [level + 0.28, level + 0.72], color=GREY, linewidth=1)
                patch = {"facecolor": "white", "edgecolor": "none", "pad": 1}
                ax.text((x + child_x) / 2, level + 0.5, word, ha="center", va="center", bbox=patch)
        else:
            heading, fill = DIAGNOSES[verdicts[rows[0]]].upper(), TINTS[verdicts[rows[0]]]
        text = (
            f"{heading}\n{len(rows) - malignant} benign\n{malignant} malignant\n"
            f"Gini {abs(_number(gini_impurity(y[rows]))):.3f}"
        )
        frame = {"boxstyle": "round,pad=0.4", "facecolor": fill, "edgecolor": GREY}
        ax.text(x, level, text, ha="center", va="center", bbox=frame)
    ax.set(xlim=(0, 1), ylim=(depth + 0.4, -0.4))
    ax.set_axis_off()
    plt.show()


def accuracy_by_depth(
    tree_class: Answer,
    depths: Sequence[int],
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
) -> None:
    """Plot training and test accuracy against the depth limit."""
    models = [_fitted(tree_class, depth, X_train, y_train) for depth in depths]
    on_train = [accuracy(model, X_train, y_train) for model in models]
    on_test = [accuracy(model, X_test, y_test) for model in models]
    baseline = accuracy(_fitted(tree_class, 0, X_train, y_train), X_test, y_test)
    figure, ax = plt.subplots(figsize=(7, 4.2), layout="constrained")
    ax.plot(depths, on_train, "o-", color=BLUE, label="training rows")
    ax.plot(depths, on_test, "s-", color=VERMILION, label="test rows")
    ax.axhline(baseline, color=GREY, linestyle="--", label="majority baseline, test rows")
    ax.set(xlabel="max_depth", ylabel="accuracy", xticks=list(depths))
    ax.grid(alpha=0.3)
    _legend(figure)
    plt.show()


def regions_by_depth(
    tree_class: Answer,
    depths: Sequence[int | None],
    X: np.ndarray,
    y: np.ndarray,
    names: Sequence[str],
) -> None:
    """Show what a tree of each depth predicts across the plane."""
    figure, axes = plt.subplots(1, len(depths), figsize=(11, 4.2), layout="constrained")
    for ax, depth in zip(axes, depths, strict=True):
        _shade(ax, _fitted(tree_class, depth, X, y))
        _points(ax, X, y, names, DIAGNOSES, 20)
        ax.set_title(_depth_name(depth))
    _legend(figure, "Points are training rows; the background is the prediction")
    plt.show()


def regions_by_sample(
    tree_class: Answer,
    depths: Sequence[int | None],
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    names: Sequence[str],
) -> None:
    """Fit trees to three samples of 90% of the rows, and say how often they disagree."""
    rng = np.random.RandomState(0)
    samples = [rng.permutation(len(y))[len(y) // 10 :] for _ in range(3)]
    figure, axes = plt.subplots(len(depths), 3, figsize=(11, 7), layout="constrained")
    for panels, depth in zip(axes, depths, strict=True):
        verdicts = []
        for number, (ax, rows) in enumerate(zip(panels, samples, strict=True), start=1):
            model = _fitted(tree_class, depth, X[rows], y[rows])
            verdicts.append(_flat(model.predict(X_test)))
            _shade(ax, model)
            _points(ax, X[rows], y[rows], names, DIAGNOSES, 16)
            ax.set_title(f"{_depth_name(depth)}, sample {number}")
        disputed = np.count_nonzero(np.ptp(verdicts, axis=0))
        print(f"{_depth_name(depth)}: the trees disagree on {disputed} of {len(X_test)} test rows.")
    _legend(figure, "Points are training rows; the background is the prediction")
    plt.show()
