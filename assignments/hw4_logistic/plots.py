"""Pictures and tables for the logistic regression homework, made from your own answers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes

Answer = Callable[..., Any]

BLUE, ORANGE, GREEN, VERMILION = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PARAMETERS = ["radius weight", "texture weight", "bias"]


def tumours(X: np.ndarray, y: np.ndarray) -> None:
    """Draw the tumours by radius and texture."""
    ax = _axes("The training tumours", "Radius (standardised)", "Texture (standardised)")
    _scatter(ax, X, y)
    _show(ax)


def sigmoid_curve(sigmoid: Answer) -> None:
    """Draw probability against score."""
    scores = np.linspace(-8, 8, 161)
    ax = _axes("Your sigmoid", "Score z", "Probability of label 1")
    ax.axhline(0.5, color="0.7", linewidth=1)
    ax.axvline(0, color="0.7", linewidth=1)
    ax.plot(scores, _flat(sigmoid(scores)), color=BLUE, linewidth=2)
    plt.show()


def loss_of_one_row(log_loss: Answer) -> None:
    """Draw the loss of a single row against its probability, for each true label."""
    grid = np.linspace(0.01, 0.99, 99)
    ax = _axes("Your loss for one row", "Predicted probability of label 1", "Loss")
    for label, colour, style in [(0, BLUE, "--"), (1, ORANGE, "-")]:
        heights = [_number(log_loss(np.array([label]), np.array([p]))) for p in grid]
        ax.plot(grid, heights, style, color=colour, linewidth=2, label=f"true label {label}")
    _show(ax)


def probabilities(sigmoid: Answer, model: Any, X: np.ndarray) -> np.ndarray:
    """Return the probability that a model, a pair of weights and bias, gives to each row."""
    weights, bias = _pair(model)
    return _flat(sigmoid(X @ weights + bias))


def gradient_check(
    sigmoid: Answer, log_loss: Answer, gradient: Answer, X: np.ndarray, y: np.ndarray
) -> None:
    """Print the gradient at one arbitrary model, beside slopes measured by nudging it."""
    start, nudge = np.array([0.4, -0.2, 0.1]), 0.01

    def height(point: np.ndarray) -> float:
        return _number(log_loss(y, probabilities(sigmoid, (point[:-1], point[-1]), X)))

    measured = [(height(start + d) - height(start - d)) / (2 * nudge) for d in nudge * np.eye(3)]
    calculated = np.append(*_pair(gradient(X, y, start[:-1], start[-1])))
    _print(pd.DataFrame({"your gradient": calculated, "by nudging": measured}, index=PARAMETERS))


def loss_curves(
    sigmoid: Answer,
    log_loss: Answer,
    fit_logistic: Answer,
    X: np.ndarray,
    y: np.ndarray,
    rates: Sequence[float],
    n_steps: int = 25,
) -> None:
    """Draw the training loss after each step, for each learning rate."""
    ax = _axes("Gradient descent", "Steps taken", "Log loss on the training rows")
    for index, rate in enumerate(rates):
        models = [(np.zeros(X.shape[1]), 0.0)]
        models += [fit_logistic(X, y, rate, steps) for steps in range(1, n_steps + 1)]
        heights = [_number(log_loss(y, probabilities(sigmoid, model, X))) for model in models]
        colour, marker = [(BLUE, "o"), (GREEN, "s"), (VERMILION, "^")][index % 3]
        ax.plot(heights, color=colour, marker=marker, markersize=4, label=f"learning rate {rate}")
        print(f"Learning rate {rate}: loss {heights[-1]:.3f} after {n_steps} steps")
    ax.set_ylim(bottom=0)
    _show(ax)


def compare_weights(model: Any, library_model: Any) -> None:
    """Print a model's weights and bias beside those of a fitted scikit-learn model."""
    columns = {
        "yours": np.append(*_pair(model)),
        "scikit-learn": np.append(library_model.coef_, library_model.intercept_),
    }
    _print(pd.DataFrame(columns, index=PARAMETERS))


def boundary(
    sigmoid: Answer, predict_logistic: Answer, model: Any, X: np.ndarray, y: np.ndarray
) -> None:
    """Shade the plane by probability, and draw the line where the predicted label changes."""
    model = _pair(model)
    low, high = X.min(axis=0) - 0.3, X.max(axis=0) + 0.3
    across, up = np.meshgrid(np.linspace(low[0], high[0], 999), np.linspace(low[1], high[1], 12))
    grid = np.column_stack([across.ravel(), up.ravel()])
    shade = probabilities(sigmoid, model, grid).reshape(across.shape)
    labels = _flat(predict_logistic(grid, *model)).reshape(across.shape)

    ax = _axes("Your model", "Radius (standardised)", "Texture (standardised)")
    bands = ax.contourf(across, up, shade, np.linspace(0, 1, 11), cmap="Blues", alpha=0.6)
    plt.colorbar(bands, ax=ax, label="Probability of malignant")
    _scatter(ax, X, y)
    rows, columns = np.nonzero(np.diff(labels, axis=1))
    ax.plot(across[rows, columns], up[rows, columns], "k", linewidth=2, label="boundary at 0.5")
    _show(ax)


def precision_against_recall(
    y: np.ndarray, p: np.ndarray, thresholds: np.ndarray, chosen: Any, target: float
) -> None:
    """Draw precision against recall for each threshold, marking 0.5 and the chosen one."""

    def point(threshold: float) -> tuple[float, float]:
        counts = _tally(y, p > threshold)
        return counts["recall"], counts["precision"]

    ax = _axes("Each threshold on the validation rows", "Recall", "Precision")
    ax.plot(*zip(*map(point, thresholds), strict=True), ".-", color=BLUE, label="candidates")
    ax.axvline(target, color="0.4", linestyle=":", label=f"target recall {target}")
    marks = [(0.5, "s", GREEN)]
    if chosen is not None:
        marks.append((_number(chosen), "D", ORANGE))
    for threshold, marker, colour in marks:
        style = {"color": colour, "markersize": 9, "markeredgecolor": "black"}
        ax.plot(*point(threshold), marker, label=f"threshold {threshold:.2f}", **style)
    _show(ax)


def outcomes(
    predict_logistic: Answer, model: Any, chosen: Any, **parts: tuple[np.ndarray, np.ndarray]
) -> None:
    """Print what 0.5 and the chosen threshold do on each named pair of features and labels."""
    model = _pair(model)
    thresholds = [0.5] if chosen is None else [0.5, _number(chosen)]
    rows = {
        f"{name} at {threshold:.2f}": _tally(y, _flat(predict_logistic(X, *model, threshold)) == 1)
        for name, (X, y) in parts.items()
        for threshold in thresholds
    }
    _print(pd.DataFrame.from_dict(rows, orient="index"))


def _tally(y: np.ndarray, flagged: np.ndarray) -> dict[str, float]:
    """Count the outcomes of flagging some rows."""
    caught, alarms = int(y[flagged].sum()), int(flagged.sum())
    return {
        "caught": caught,
        "missed": int(y.sum()) - caught,
        "false alarms": alarms - caught,
        "recall": caught / y.sum(),
        "precision": caught / alarms if alarms else np.nan,
        "accuracy": np.mean(flagged == y),
    }


def _flat(values: Any) -> np.ndarray:
    """Read a list, a Series, a column or the like as a flat array of floats."""
    return np.asarray(list(values) if isinstance(values, Iterator) else values, float).ravel()


def _number(value: Any) -> float:
    """Read any single number as a float."""
    return float(_flat(value)[0])


def _pair(model: Any) -> tuple[np.ndarray, float]:
    """Read a pair as a flat array and a float."""
    weights, bias = model
    return _flat(weights), _number(bias)


def _print(table: pd.DataFrame) -> None:
    """Print a table to three decimal places."""
    print(table.to_string(float_format="{:.3f}".format))


def _axes(title: str, xlabel: str, ylabel: str) -> Axes:
    """Start a labelled figure."""
    _, ax = plt.subplots(figsize=(7, 4.5), layout="constrained")
    ax.set(title=title, xlabel=xlabel, ylabel=ylabel)
    return ax


def _scatter(ax: Axes, X: np.ndarray, y: np.ndarray) -> None:
    """Add the tumours, with a colour and a shape for each class."""
    classes = [("benign (0)", BLUE, "o", "white"), ("malignant (1)", ORANGE, "^", "black")]
    for label, (name, colour, marker, edge) in enumerate(classes):
        style = {"color": colour, "marker": marker, "edgecolors": edge, "linewidths": 0.5}
        ax.scatter(*X[y == label].T, s=30, label=name, zorder=3, **style)


def _show(ax: Axes) -> None:
    """Put the legend below the picture, where it hides nothing, and show the figure."""
    ax.figure.legend(loc="outside lower center", ncols=4, frameon=False)
    plt.show()
