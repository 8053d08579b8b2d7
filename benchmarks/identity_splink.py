"""Trains Splink on one records file, and clusters its predictions. Needs the peer's venv.

python identity_splink.py RECORDS OUT THRESHOLD... writes OUT/<threshold>.csv for each threshold.
"""

import logging
import sys
from pathlib import Path

import duckdb
import splink.comparison_library as comparisons
from splink import DuckDBAPI, Linker, SettingsCreator, block_on

# The normalization that Splink's guide recommends, so that both tools start from the raw file.
NORMALIZE_SQL = r"""
create table records as
select
    source_system || ':' || source_id as unique_id,
    nullif(trim(regexp_replace(regexp_replace(
        regexp_replace(strip_accents(lower(name)), '[.'']', '', 'g'),
        '\b(inc|llc|ltd|limited|corp|corporation|co|gmbh|bv|nv|plc|sa|ag|the)\b', '', 'g'
    ), '[^a-z0-9]+', ' ', 'g')), '') as name,
    nullif(regexp_replace(lower(domain), '^(https?://)?(www\.)?|/.*', '', 'g'), 'gmail.com')
        as domain,
    case when length(digits) >= 7 and digits != repeat(digits[1], 10) and digits != '1234567890'
        then digits end as phone,
    lower(street) as street,
    lower(city) as city,
    postal_code
from (
    select *, right(regexp_replace(phone, '[^0-9]', '', 'g'), 10) as digits
    from read_csv($1, all_varchar = true)
)
"""
MAX_BLOCK_SIZE = 500
COMPARISONS = {
    "name": comparisons.JaroWinklerAtThresholds("name", [0.95, 0.88, 0.7]),
    "domain": comparisons.ExactMatch("domain"),
    "phone": comparisons.ExactMatch("phone"),
    "street": comparisons.JaroWinklerAtThresholds("street", [0.9, 0.7]),
    "city": comparisons.ExactMatch("city"),
    "postal_code": comparisons.ExactMatch("postal_code"),
}


def main(records_path: str, output_directory: Path, thresholds: list[str]) -> None:
    logging.disable(logging.WARNING)
    connection = duckdb.connect()
    connection.execute(NORMALIZE_SQL, [records_path])
    connection.execute(
        "update records set domain = null where domain in "
        f"(select domain from records group by domain having count(*) > {MAX_BLOCK_SIZE})"
    )
    populated_columns = [
        column
        for column in COMPARISONS
        if connection.sql(f"select 1 from records where {column} is not null limit 1").fetchone()
    ]
    key_columns = [
        column for column in populated_columns if column in ("name", "domain", "phone", "street")
    ]
    location_columns = [column for column in populated_columns if column in ("city", "postal_code")]
    settings = SettingsCreator(
        link_type="dedupe_only",
        comparisons=[
            COMPARISONS[column].configure(term_frequency_adjustments=True)
            for column in populated_columns
        ],
        blocking_rules_to_generate_predictions=[
            *map(block_on, key_columns),
            *(block_on(column, "substr(name, 1, 3)") for column in location_columns),
            *([block_on("substr(name, 1, 5)")] if key_columns == ["name"] else []),
        ],
    )
    linker = Linker("records", settings, DuckDBAPI(connection))
    training = linker.training
    training.estimate_probability_two_random_records_match([block_on("name")], recall=0.7)
    training.estimate_u_using_random_sampling(max_pairs=1e6, seed=1)
    if len(populated_columns) > 1:
        for column in [*key_columns, *populated_columns[1:]][:2]:
            training.estimate_parameters_using_expectation_maximisation(block_on(column))
    pairs = linker.inference.predict(threshold_match_probability=min(map(float, thresholds)))
    output_directory.mkdir(parents=True, exist_ok=True)
    for threshold in thresholds:
        clusters = linker.clustering.cluster_pairwise_predictions_at_threshold(
            pairs, float(threshold)
        )
        cluster_rows = clusters.as_duckdbpyrelation().select("unique_id, cluster_id")
        cluster_rows.write_csv(str(output_directory / f"{threshold}.csv"))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
