"""The audit sheet as a file: written for Excel, and read back however a spreadsheet saved it."""

import csv
import io
import itertools
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from chronolens.errors import UserError
from chronolens.linguistics.tasks import MEASURES

type Row = dict[str, Any]

AGREED = "ok"
WIDTHS = {
    "sentence_id": 21,
    "lang": 7,
    "period": 9,
    "task": 21,
    "text": 90,
    "label": 15,
    "verdict": 15,
    "note": 30,
}
NEEDED = ("sentence_id", "task", "verdict")
INSTRUCTIONS = (
    "Each row of the sheet 'Audit' has a sentence, a task, and the label that ChronoLens gave it.",
    f"Under 'verdict', choose {AGREED} if the label is right, and otherwise the right class.",
    "Do not change the other columns, except 'note', which is yours to use.",
    "Leave 'verdict' empty if you cannot tell. Such rows do not count.",
    "Tense, mood, voice and the types describe the main clause.",
    "Low, mid and high are thirds of the language's sentences: judge them against the task's other rows.",
    "A task's rows are in random order. If you check only some, work from the top and do not pick.",
    "You may sort and filter. Save as .xlsx, or save the sheet 'Audit' as .csv or .tsv.",
)
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def verdicts_of(task: str) -> tuple[str, ...]:
    return AGREED, *MEASURES[task].classes


def write_sheet(path: Path, rows: list[Row]) -> None:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    _fill_audit(book.create_sheet("Audit"), rows)
    _fill_instructions(book.create_sheet("Instructions"))
    content = io.BytesIO()
    book.save(content)
    try:
        with path.open("xb") as file:
            file.write(content.getvalue())
    except FileExistsError:
        raise UserError(f"{path} exists, and may hold someone's verdicts. Give another name.") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}. Give a file in a folder that you can write to.") from None


def _fill_audit(sheet: Worksheet, rows: list[Row]) -> None:
    sheet.append(list(WIDTHS))
    letters = dict(zip(WIDTHS, "ABCDEFGH", strict=True))
    for name, letter in letters.items():
        sheet.column_dimensions[letter].width = WIDTHS[name]
        sheet[f"{letter}1"].font = Font(bold=True)
    wrapped = Alignment(wrap_text=True)
    for number, row in enumerate(rows, 2):
        sheet.append([(row | {"text": NOT_IN_XML.sub("\ufffd", row["text"])}).get(name) for name in WIDTHS])
        text = sheet[f"{letters['text']}{number}"]
        text.data_type, text.quotePrefix = "s", True  # or a leading = would start a formula
        text.alignment = wrapped

    # A drop-down stays put when rows are sorted, so it looks up the classes of whichever task is beside it.
    first = len(INSTRUCTIONS) + 3
    offset = f"MATCH(${letters['task']}2,Instructions!$A${first}:$A${first + len(MEASURES) - 1},0)-1"
    corner = f"Instructions!$B${first}"
    widest = max(len(verdicts_of(task)) for task in MEASURES)
    choices = f"OFFSET({corner},{offset},0,1,COUNTA(OFFSET({corner},{offset},0,1,{widest})))"
    drop_down = DataValidation("list", choices, allow_blank=True, showErrorMessage=True, errorStyle="warning")
    drop_down.add(f"{letters['verdict']}2:{letters['verdict']}{len(rows) + 1}")
    sheet.add_data_validation(drop_down)
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions


def _fill_instructions(sheet: Worksheet) -> None:
    for line in INSTRUCTIONS:
        sheet.append([line])
    sheet.append([])
    sheet.append(["task", "possible verdicts"])
    for task in MEASURES:
        sheet.append([task, *verdicts_of(task)])
    sheet.sheet_format.defaultColWidth = 21


def read_sheet(path: Path) -> Iterator[tuple[str, Row]]:
    """Each row under a header, in lower case and without stray spaces, with its place for messages."""
    found = False
    for name, table in _tables(path):
        rows = enumerate(([_plain(cell) for cell in row] for row in table), 1)
        header = next((row for _, row in rows if _is_header(row)), None)
        if header is None:
            continue
        found = True
        if twice := [column for column in (*NEEDED, "label") if header.count(column) > 1]:
            raise UserError(
                f"{name} has two columns called {twice[0]!r}. Rename the one that should not count."
            )
        for number, row in rows:
            if row != header:
                yield f"{name}, row {number}", dict(itertools.zip_longest(header, row, fillvalue=""))
    if not found:
        raise UserError(
            f"{path}: no row has the headings {', '.join(NEEDED)}.\n"
            "Keep the headings of the sheet 'Audit', and save it as .xlsx or as CSV in UTF-8."
        )


def _tables(path: Path) -> list[tuple[str, Iterable[Sequence[object]]]]:
    """Every sheet of a workbook, or the text split at the delimiter that its header has."""
    try:
        match path.suffix.lower():
            case ".xlsx":
                sheets = openpyxl.load_workbook(path, data_only=True).worksheets
                return [(f"{path}, sheet {sheet.title!r}", sheet.values) for sheet in sheets]
            case ".csv" | ".tsv" | ".txt":
                # Only the sentences and notes go beyond ASCII, and they are not scored.
                lines = io.StringIO(path.read_text("utf-8-sig", errors="replace")).readlines()
                return [
                    (str(path), _split(lines, delimiter, path))
                    for delimiter in ",;\t"
                    if any(_is_header(line.split(delimiter)) for line in lines)
                ]
            case _:
                raise UserError(f"{path}: cannot read this kind of file. Save it as .xlsx, .csv or .tsv.")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror or error}. Give the corrected audit sheet.") from None
    except zipfile.BadZipFile, KeyError, SyntaxError:
        raise UserError(
            f"{path} is damaged, or no Excel file. Save it again as .xlsx, .csv or .tsv."
        ) from None


def _is_header(cells: Sequence[str]) -> bool:
    return set(NEEDED) <= set(map(_plain, cells))


def _split(lines: list[str], delimiter: str, path: Path) -> Iterator[list[str]]:
    # Strict, or a quotation mark left open would swallow the verdicts below it without a word.
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    try:
        yield from reader
    except csv.Error as error:
        raise UserError(
            f"{path}, line {reader.line_num}: {error}. Mend its quotes, or save as .xlsx."
        ) from None


def _plain(cell: object) -> str:
    text = "" if cell is None else str(cell).replace("İ", "i").lower()
    return "_".join(re.findall(r'[^\s"\u200b\ufffd]+', text))  # U+FFFD: a no-break space that was not UTF-8
