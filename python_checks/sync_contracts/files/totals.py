"""Detects a spreadsheet's totals row, which has the same columns as a record."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import product
from pathlib import Path

from sync_contracts.common.errors import InputError
from sync_contracts.files.table import Row

_LABEL_ALTERNATIVES = (
    r"(grand |sub-? ?|overall )?totals?|sums?|total (general|général|geral|global|result)",
    r"(gesamt|end|zwischen)?(summe|ergebnis)|(ins)?gesamt|totaux|somme|sous-total|totales",
    r"suma( total)?|soma|somma|totale( complessivo| generale)?|(eind)?totaal|som",
    r"totalt|(total)?summa|totalsum|i alt|hovedtotal|(kaikki )?yhteensä|razem|suma końcowa",
    r"celkem|(celkový )?součet|összesen|végösszeg|(genel )?toplam|(общий )?итого?|всего|сумма",
    r"合計|総計|合计|总计|總計|합계|총합계",
)
# Salesforce appends a count, as in `Grand Totals (12 records)`.
_LABEL_PATTERN = re.compile(
    rf"({'|'.join(_LABEL_ALTERNATIVES)}) ?(\(\d[^)]*\))? ?:?", re.IGNORECASE
)
_UNIT_PATTERN = re.compile(
    r"[A-Z]{0,2}[$¢-¥\u20a0-\u20bf]|\b[A-Z]{3}\b|\b(kr\.?|zł|Kč|Ft)|[%円元'\u2019\s]"
)
_NUMBER_BY_DECIMAL_MARK = {
    ".": re.compile(r"[-+]?(\d+|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|(?=\.))(\.\d+)?([eE][-+]?\d\d?)?"),
    ",": re.compile(r"[-+]?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?([eE][-+]?\d\d?)?"),
}


def is_totals_label(cell: str) -> bool:
    return bool(_LABEL_PATTERN.fullmatch(" ".join(cell.split())))


def is_totals_row(
    path: Path, row_number: int, row: Row, key_index: int | None, records: Iterable[Row]
) -> bool:
    """Return whether `row`, the last one, totals `records`. Raise if that is ambiguous.

    `records` is read only if `row` has a label. `key_index` is None if the key is unknown.
    """
    non_empty_indexes = [index for index, cell in enumerate(row) if cell.strip()]
    has_key = key_index in non_empty_indexes
    label_index = key_index if key_index is not None and has_key else non_empty_indexes[0]
    if not is_totals_label(row[label_index]):
        return False
    totals = {
        index: numbers for index in non_empty_indexes if (numbers := _parse_numbers(row[index]))
    }
    sums = {index: dict.fromkeys(_NUMBER_BY_DECIMAL_MARK, Decimal()) for index in totals}
    previous_record: Row = ()
    for previous_record in records:
        for index, column_sums in sums.items():
            numbers = _parse_numbers(previous_record[index])
            for decimal_mark in column_sums if numbers else ():
                column_sums[decimal_mark] += numbers.get(decimal_mark, next(iter(numbers.values())))
    if totals and all(_is_sum(totals[index].values(), sums[index].values()) for index in totals):
        return True
    has_text = len(non_empty_indexes) > len(totals) + 1
    if has_key:
        is_record = not totals and all(
            row[index].strip() for index, cell in enumerate(previous_record) if cell.strip()
        )
    else:
        is_record = key_index is not None or has_text or not totals
    if is_record:
        return False
    raise InputError(
        f"{path}: row {row_number} has the label of a totals row, but not the sums of its "
        "columns. If it is a totals row, check that no record is missing, and delete it. If it "
        "is a record, move it above another record."
    )


def _parse_numbers(cell: str) -> dict[str, Decimal]:
    """Return the value of `cell` under each decimal mark for which it is a number."""
    text = _UNIT_PATTERN.sub("", cell).replace("\u2212", "-")
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    return {
        decimal_mark: Decimal(
            text.replace("," if decimal_mark == "." else ".", "").replace(",", ".")
        )
        for decimal_mark, pattern in _NUMBER_BY_DECIMAL_MARK.items()
        if pattern.fullmatch(text)
    }


def _is_sum(totals: Iterable[Decimal], sums: Iterable[Decimal]) -> bool:
    """Compare with a tolerance: a total is rounded to its displayed digits, at most 15."""
    return any(
        abs(total - column_sum)
        <= Decimal("0.5").scaleb(min(0, int(total.as_tuple().exponent))) + abs(total).scaleb(-14)
        for total, column_sum in product(totals, sums)
    )
