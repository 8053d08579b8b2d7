"""Compares two CSV files with datacompy on polars, and prints the counts. Needs the peer's venv."""

import json
import sys

import polars as pl
from datacompy import PolarsCompare

STRING_COLUMNS = dict.fromkeys(("account_id", "owner_id", "last_seen_at"), pl.String)


def read_typed_csv(path: str, time_format: str) -> pl.DataFrame:
    frame = pl.read_csv(path, schema_overrides=STRING_COLUMNS | {"renews_on": pl.Date})
    return frame.drop("id", strict=False).with_columns(
        pl.col("is_paying").cast(pl.Int8),
        pl.col("last_seen_at").str.to_datetime(time_format, time_unit="us"),
    )


comparison = PolarsCompare(
    read_typed_csv(sys.argv[1], "%Y-%m-%d %H:%M:%S"),
    read_typed_csv(sys.argv[2], "%Y-%m-%dT%H:%M:%S%.3fZ"),
    join_columns="account_id",
)
comparison.report()
counts = {
    "missing": len(comparison.df1_unq_rows),
    "extra": len(comparison.df2_unq_rows),
    "different": len(comparison.intersect_rows) - comparison.count_matching_rows(),
}
print(json.dumps(counts))
