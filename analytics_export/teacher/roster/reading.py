"""A class list's bytes as students to enrol."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from analytics_export.store.students import Enrolment
from analytics_export.teacher.problems import Problem
from analytics_export.teacher.roster import sheets
from analytics_export.teacher.roster.columns import Columns, folded, header_strength, read_columns
from analytics_export.teacher.roster.sheets import Row

MAX_TITLE_ROWS = 30
MAX_CELL = 200

Roster = dict[int, Enrolment]  # by line
_Lines = list[tuple[int, dict[str, str]]]

# Rows that Canvas, Google Classroom and people put among the students, and those with no letter or digit.
_NOT_STUDENT = re.compile(
    r"|points(possible)?|date|classaverage|studenttest|teststudent"
    r"|total\d*(students|pupils)?\d*|\d+(students|pupils)"
)
_CONSENT = dict.fromkeys(["yes", "y", "true", "1", "x", "si"], "yes") | dict.fromkeys(
    ["no", "n", "false", "0"], "no"
)
# What is left of letters that were saved in, or read from, the wrong code page.
_GARBLED = re.compile("[?\ufffd¡-©¬-³¶¸¹¼-¿]")
_HAN = re.compile("[\u3400-\u9fff]+")


def read_roster(
    data: bytes, class_name: str, sheet: str | None = None, encoding: str | None = None
) -> Roster:
    """Read a CSV or xlsx file. Where it lists several classes, only `class_name` is taken."""
    rows = _sheet_rows(data, sheet) if sheets.is_workbook(data) else _text_rows(sheets.decode(data, encoding))
    start = _header_place(rows)
    columns = read_columns(rows[start])
    students = [(row.line, values) for row in rows[start + 1 :] if (values := _student(row, columns))]
    if not students:
        raise Problem("no_students", line=columns.header.line)
    return {line: _enrolment(values) for line, values in _distinct(_of_class(students, class_name, columns))}


def read_names(text: str) -> Roster:
    """Read names that were typed or pasted, one a line, with no heading. Pasted columns are joined."""
    return read_roster(f"Name\n{text.expandtabs(1)}".encode(), "")


def _sheet_rows(data: bytes, sheet: str | None) -> list[Row]:
    """The named sheet, or else the only one with a column of names."""
    found = sheets.workbook_sheets(data)
    if sheet:
        if sheet not in found:
            raise Problem("no_such_sheet", sheet=sheet, sheets=", ".join(found))
        return found[sheet]
    lists = {title: rows for title, rows in found.items() if any(map(header_strength, rows[:MAX_TITLE_ROWS]))}
    if len(lists) > 1:
        raise Problem("many_sheets", sheets=", ".join(lists))
    return next(iter(lists.values()), [])


def _text_rows(text: str) -> list[Row]:
    """Split at the separator that gives the best row of headings."""

    def strength(separator: str) -> tuple[int, int]:
        best = (0, 0)
        with suppress(Problem):  # quotes that make no sense only speak against this separator
            for row in islice(sheets.text_rows(text, separator), MAX_TITLE_ROWS):
                best = max(best, (header_strength(row), len(row.cells) * bool(header_strength(row))))
        return best

    separator = max(sheets.SEPARATORS, key=strength)
    # A lone column has no separator, so `Doe, Jane` in it is one name.
    return list(sheets.text_rows(text, separator if strength(separator)[1] > 1 else "\t"))


def _header_place(rows: list[Row]) -> int:
    strengths = [(header_strength(row), len(row.cells)) for row in rows[:MAX_TITLE_ROWS]]
    best = max(strengths, default=(0, 0))
    if not best[0]:
        raise Problem("no_header")
    place = strengths.index(best)
    while strengths[place + 1 : place + 2] == [best]:  # a title, `Students`, above the heading `Name`
        place += 1
    return place


def _student(row: Row, columns: Columns) -> dict[str, str] | None:
    values = columns.values(row)
    if row.cells == columns.header.cells:  # repeated on each printed page
        return None
    if any(row.cells[len(columns.header.cells) :]):
        raise Problem("extra_cells", line=row.line)
    name = values.get("name") or _joined(values.get("first_name", ""), values.get("last_name", ""))
    if _GARBLED.search(name):
        raise Problem("lost_letters", line=row.line, value=name)
    # Google Classroom may put its row labels under the email heading.
    identified = "school_id" in values or not _NOT_STUDENT.fullmatch(folded(values.get("email", "")))
    # A row of totals sums the ids too.
    if folded(name) == "total" or (not identified and _NOT_STUDENT.fullmatch(folded(name))):
        return None
    if not name:
        raise Problem("no_name", line=row.line)
    for field, value in values.items():
        if len(value) > MAX_CELL:
            raise Problem("long_cell", line=row.line, heading=columns.heading(field), limit=MAX_CELL)
    values |= {field: _id(values[field], row.line) for field in ("school_id", "canvas_id") if field in values}
    if consent := values.get("consent"):
        if folded(consent) not in _CONSENT:
            raise Problem("bad_consent", line=row.line, value=consent, heading=columns.heading("consent"))
        values["consent"] = _CONSENT[folded(consent)]
    elif "consent" in columns.places:
        values["consent"] = "no"
    return values | {"name": name}


def _id(text: str, line: int) -> str:
    """A spreadsheet takes an id for a number, and may write it as 1001.0, 1,001 or 1.001E+03."""
    text = unicodedata.normalize("NFKC", text)
    if re.fullmatch(r"\d([.,]\d+)?[Ee]\+\d+|\d{1,3}(,\d{3})+(\.0+)?", text):
        raise Problem("rounded_id", line=line, value=text)
    return re.sub(r"^(\d+)[.,]00?$", r"\1", text)


def _joined(first: str, last: str) -> str:
    return last + first if _HAN.fullmatch(last + first) else f"{first} {last}".strip()


def _of_class(students: _Lines, class_name: str, columns: Columns) -> _Lines:
    classes = sorted({values["class"] for _, values in students if "class" in values})
    if len(classes) < 2:
        return students
    # Cells that were merged leave the class beside its first student only.
    if line := next((line for line, values in students if "class" not in values), None):
        raise Problem("no_class", line=line, heading=columns.heading("class"))
    chosen = [pair for pair in students if folded(pair[1]["class"]) == folded(class_name)]
    if not chosen:
        raise Problem("many_classes", heading=columns.heading("class"), classes=", ".join(classes[:12]))
    return chosen


def _distinct(students: _Lines) -> Iterator[tuple[int, dict[str, str]]]:
    """Drop a student who is listed twice. With no id to go by, two equal names are two children."""
    seen: dict[tuple[str, str], tuple[int, str]] = {}
    for line, values in students:
        name = values["name"]
        field = next((field for field in ("school_id", "canvas_id", "email") if field in values), None)
        if field is None:
            yield line, values
            continue
        # Brothers and sisters may share a parent's email.
        key = values[field].casefold() + (folded(name) if field == "email" else "")
        first, first_name = seen.setdefault((field, key), (line, name))
        if first == line:
            yield line, values
        elif folded(first_name) != folded(name):
            raise Problem(
                "shared_id", first=first, line=line, value=values[field], first_name=first_name, name=name
            )


def _enrolment(values: dict[str, str]) -> Enrolment:
    details = {
        key: value for key, value in values.items() if key not in {"name", "school_id", "email", "class"}
    }
    return Enrolment(values["name"], values.get("school_id"), values.get("email"), details)
