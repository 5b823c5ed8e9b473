"""A spreadsheet file as numbered rows of text."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import webencodings

from analytics_export.teacher.formulas import unguarded
from analytics_export.teacher.problems import Problem
from analytics_export.zips import open_zip

MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 30_000_000
MAX_ROWS = 5_000
MAX_COLUMNS = 300
# Spreadsheets keep rows that were once formatted, so a short list can trail many empty ones.
MAX_LINES = 100_000
SEPARATORS = ",;\t|"

_INVISIBLE = re.compile("[\x01-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: tuple[str, ...]


def is_workbook(data: bytes) -> bool:
    if len(data) > MAX_BYTES:
        raise Problem("too_big", megabytes=MAX_BYTES // 1_000_000)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Problem("old_excel")
    return data.startswith(b"PK\x03\x04")


def decode(data: bytes, encoding: str | None) -> str:
    """A byte order mark decides, then `encoding`. A list of names is too short to guess from."""
    try:
        return webencodings.decode(data, encoding or "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        raise Problem("bad_text", line=len(error.object[: error.end].splitlines())) from None


def text_rows(text: str, separator: str) -> Iterator[Row]:
    return _filled(_records(text, separator))


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    try:
        with open_zip(data) as archive:
            if sum(member.size for member in archive.members) > MAX_UNPACKED_BYTES:
                raise Problem("too_big", megabytes=MAX_BYTES // 1_000_000)
            # openpyxl trusts what a zip says of itself, so each part is first seen to be as stated.
            for member in archive.members:
                member.read()
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return {
                page.title: _sheet_rows(page) for page in book.worksheets if page.sheet_state == "visible"
            }
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise Problem("bad_workbook") from error


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, or an unclosed quote would swallow the students below it. Spaces after a quote are harmless.
    lines = io.StringIO(re.sub(f'" +(?=[{separator}\r\n]|\\Z)', '"', text), newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Problem("bad_quotes", line=line) from None


def _sheet_rows(page: Any) -> list[Row]:
    page.reset_dimensions()  # other programs often state a wrong size
    rows = ([_shown(cell) for cell in cells[:MAX_COLUMNS]] for cells in page.iter_rows())
    return list(_filled(enumerate(rows, start=1)))


def _shown(cell: Any) -> str:
    """A cell as the spreadsheet shows it: 123 in the format 00000 is the id 00123."""
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return "" if value is None else str(value)


def _filled(records: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    count = 0
    for line, cells in islice(records, MAX_LINES + 1):
        row = Row(line, tuple(map(_tidy, cells[:MAX_COLUMNS])))
        if any("\0" in cell for cell in row.cells):  # no text has these, but UTF-16 and pictures do
            raise Problem("bad_text", line=line)
        count += any(row.cells)
        if count > MAX_ROWS or line > MAX_LINES:
            raise Problem("too_many_rows", limit=MAX_ROWS)
        if any(row.cells):
            yield row


def _tidy(cell: str) -> str:
    return unguarded(unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split())))
