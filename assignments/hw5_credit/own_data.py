"""Read a table of your own for the last part of the credit project."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

MISSING = {"", "?", "na", "n/a", "#n/a", "nan", "null", "<na>"}
# Among categories these can be real values, as "-" is in the credit data.
MISSING_NUMBER = {"-", "--", ".", "none", "missing", "unknown", "\u2013", "\u2014"}
MIN_ROWS, MAX_ROWS, MIN_CLASS_ROWS, MAX_CATEGORIES = 30, 3000, 5, 30

Rows = dict[int, list[str]]  # by line number


class TableError(Exception):
    """The file cannot be used. The message says why, and what to do."""


@dataclass(frozen=True)
class Table:
    """Features with NaN in the gaps, and labels that are positions in `classes`."""

    features: pd.DataFrame
    labels: np.ndarray
    numeric: list[str]
    classes: list[str]
    notes: list[str]

    def __str__(self) -> str:
        counts = zip(self.classes, np.bincount(self.labels), strict=True)
        categorical = [name for name in self.features if name not in self.numeric]
        lines = [
            f"{len(self.labels)} rows, {self.features.isna().sum().sum()} missing values",
            "Classes: " + ", ".join(f"{name!r} ({count} rows)" for name, count in counts),
            "Numbers: " + (", ".join(self.numeric) or "none"),
            "Categories: " + (", ".join(categorical) or "none"),
        ]
        return "\n".join(lines + self.notes)


def load(
    path: str | Path, target: str, ignore: Sequence[str] = (), decimal: str | None = None
) -> Table:
    """Read a CSV file, or raise TableError with what is wrong.

    Parameters
    ----------
    path : the file
    target : the name of the column of classes, in any letter case
    ignore : the names of columns to leave out
    decimal : "." or ",", needed only if the file does not show what 1,234 or 1.234 means
    """
    if decimal not in (None, ".", ","):
        raise TableError('decimal must be "." or ",".')
    notes: list[str] = []
    rows, delimiter = _read_rows(Path(path).expanduser())
    cells = _below_header(rows, target, notes)
    target = _column(cells, target)
    ignored = {_column(cells, name) for name in ([ignore] if isinstance(ignore, str) else ignore)}

    unlabelled = cells[target].isin(MISSING)
    if unlabelled.any():
        notes.append(f"Left out {unlabelled.sum()} row(s) with no {target}.")
    cells = cells[~unlabelled]
    _check_classes(cells[target])
    features = _features(cells.drop(columns=[target, *ignored]), decimal, delimiter, notes)
    if len(features) > MAX_ROWS:
        notes.append(f"Using about {MAX_ROWS} of the {len(features)} rows, to keep things quick.")
        by_class = features.sample(frac=1, random_state=0).groupby(cells[target])
        quota = cells[target].map(cells[target].value_counts()) * MAX_ROWS / len(features)
        features = features[by_class.cumcount().sort_index() < quota.clip(lower=MIN_CLASS_ROWS)]
    labels, classes = pd.factorize(cells.loc[features.index, target], sort=True)
    numeric = list(features.select_dtypes("number"))
    return Table(features.reset_index(drop=True), labels, numeric, list(classes), notes)


def _tidy(text: str) -> str:
    return " ".join(text.split()).casefold()


def _read_rows(path: Path) -> tuple[Rows, str]:
    """Split the file with the delimiter that gives the most rows of one width."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise TableError(f"There is no file {path}. This notebook runs in {Path.cwd()}.") from None
    except OSError as error:
        raise TableError(f"Cannot open {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise TableError(f'{path} is not UTF-8 text. In your spreadsheet, save it as "CSV UTF-8".')

    best: tuple[int, Rows, str] = (0, {}, "")
    for delimiter in "\t;,|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows, line = {}, 1
        try:
            for row in reader:
                if "".join(row).strip():
                    rows[line] = row
                line = reader.line_num + 1
        except csv.Error:
            raise TableError(f"Cannot read line {line}. Is a quotation mark left open?") from None
        widths = Counter(len(row) for row in rows.values() if len(row) > 1)
        if (agreeing := max(widths.values(), default=0)) > best[0]:
            best = agreeing, rows, delimiter
    if not best[0]:
        raise TableError(f"{path} has no columns separated by commas, semicolons or tabs.")
    return best[1:]


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _below_header(rows: Rows, target: str, notes: list[str]) -> pd.DataFrame:
    """Return the table's cells as tidied text, indexed by line number."""
    usual = Counter(count for row in rows.values() if (count := _filled(row)) > 1).most_common(1)
    if not usual:
        raise TableError("The table needs a column of classes and at least one other column.")
    wide = [line for line, row in rows.items() if _filled(row) >= max(2, usual[0][0] / 2)]
    start = next((line for line in wide if _tidy(target) in map(_tidy, rows[line])), None)
    if start is None:
        raise TableError(
            f"No column is called {target!r}. The first row of the table, which should name the "
            f"columns, is line {wide[0]}: {', '.join(rows[wide[0]])}."
        )
    header = [" ".join(name.split()) for name in rows[start]]
    width = max(i for i, name in enumerate(header) if name) + 1
    named = [i for i in range(width) if header[i]]
    name, count = Counter(_tidy(header[i]) for i in named).most_common(1)[0]
    if count > 1:
        raise TableError(f"{count} columns on line {start} are called {name!r}. Rename them.")

    body, tidy_header = {}, [_tidy(name) for name in header]
    for line, raw in rows.items():
        row = [_tidy(cell) for cell in raw]
        if line <= start or row == tidy_header:
            continue
        if len(row) == 1 and "\n" not in raw[0]:
            notes.append(f"Left out line {line}, which is not a row of the table.")
        elif len(row) < width or any(row[len(header) :]):
            raise TableError(
                f"Line {line} has {len(row)} cells, but the header on line {start} has "
                f"{len(header)}. Look there for a missing cell, an open quotation mark, or a "
                "separator inside a value that is not in quotation marks."
            )
        else:
            body[line] = row
    if any(cell for row in body.values() for i, cell in enumerate(row) if i not in named):
        notes.append("Left out the columns that have no name.")
    data = [[row[i] for i in named] for row in body.values()]
    return pd.DataFrame(data, index=list(body), columns=[header[i] for i in named], dtype=object)


def _column(cells: pd.DataFrame, wanted: str) -> str:
    for name in cells:
        if _tidy(name) == _tidy(wanted):
            return name
    raise TableError(f"No column is called {wanted!r}. The columns are {', '.join(cells)}.")


def _check_classes(labels: pd.Series) -> None:
    if len(labels) < MIN_ROWS:
        raise TableError(f"Only {len(labels)} rows have a class. At least {MIN_ROWS} are needed.")
    counts = labels.value_counts()
    if not 2 <= len(counts) <= MAX_CATEGORIES:
        raise TableError(
            f"{labels.name} has {len(counts)} different value(s). Choose a target with 2 to "
            f"{MAX_CATEGORIES} classes, or group its values into classes."
        )
    if counts.min() < MIN_CLASS_ROWS:
        rare = counts.idxmin()
        raise TableError(
            f"The class {rare!r}, first on line {(labels == rare).idxmax()}, has only "
            f"{counts.min()} row(s), and each needs {MIN_CLASS_ROWS}. Correct its spelling, merge "
            "it with another class, or delete those rows."
        )


def _number(text: str, decimal: str) -> float:
    """Return the value of a cell under one decimal mark, or NaN if it has none."""
    text = re.sub("[$%\u00a3\u20ac]", "", text).replace("\u2212", "-").strip()
    group = "[ ',]" if decimal == "." else "[ '.]"
    whole, mark = rf"(\d*|[1-9]\d{{0,2}}({group}\d{{3}})+)", re.escape(decimal)
    if not re.fullmatch(rf"[+-]?(?={mark}?\d){whole}({mark}\d*)?(e[+-]?\d{{1,2}})?", text):
        return np.nan
    return float(re.sub(group, "", text).replace(",", "."))


def _evidence(texts: pd.Series) -> str | None:
    """Return the decimal mark under which more of the cells are numbers, if there is one."""
    lead = sum(pd.notna(_number(t, ".")) - pd.notna(_number(t, ",")) for t in texts.unique())
    return None if lead == 0 else "." if lead > 0 else ","


def _decimal_mark(column: pd.Series, file_mark: str | None, delimiter: str) -> str:
    """Go by the column's own numbers, or failing that by the rest of the file."""
    if mark := _evidence(column) or file_mark:
        return mark
    for line, text in column.drop_duplicates().items():
        point, comma = _number(text, "."), _number(text, ",")
        # A file that is separated by commas uses a decimal point.
        if abs(point - comma) > 0 and ("," in text or delimiter != ","):
            raise TableError(
                f"On line {line}, {column.name} is {text!r}, which could be {point:g} or "
                f'{comma:g}. Add decimal="." for the first or decimal="," for the second.'
            )
    return "."


def _features(
    cells: pd.DataFrame, decimal: str | None, delimiter: str, notes: list[str]
) -> pd.DataFrame:
    """Convert the columns that hold numbers, and leave out those that no model can use."""
    numbers = {}
    for name, column in cells.items():
        known = column[~column.isin(MISSING | MISSING_NUMBER)]
        words = [t for t in known.unique() if np.isnan(_number(t, ".")) & np.isnan(_number(t, ","))]
        if known.isin(words).mean() < 0.2:
            numbers[name] = known
    marks = {_evidence(known) for known in numbers.values()} - {None}
    file_mark = marks.pop() if len(marks) == 1 else None

    kept = {}
    for name, column in cells.items():
        if name in numbers:
            mark = decimal or _decimal_mark(numbers[name], file_mark, delimiter)
            values = numbers[name].apply(_number, args=(mark,))
            for line in values.index[values.isna()]:
                raise TableError(
                    f"{name} holds numbers with the decimal mark {mark!r}, but on line {line} "
                    f"it is {column[line]!r}. Correct or empty that cell, or ignore the column."
                )
            values = values.reindex(cells.index)
        else:
            values = column.mask(column.isin(MISSING))
        if reason := _unusable(values, name in numbers):
            notes.append(f"Left out {name}: {reason}.")
        else:
            kept[name] = values
    if not kept:
        raise TableError(" ".join(["No column is left to predict from.", *notes]))
    return pd.DataFrame(kept)


def _unusable(values: pd.Series, is_numeric: bool) -> str | None:
    if values.isna().mean() > 0.5:
        return "more than half of it is missing"
    if is_numeric and (values.diff().iloc[1:] == 1).all():
        return "it only numbers the rows"
    if not is_numeric and values.nunique() > min(MAX_CATEGORIES, len(values) / 2):
        return f"its {values.nunique()} different values look like names, dates or free text"
    return None
