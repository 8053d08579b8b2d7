"""The dbt package's directory: bundled in the wheel, or the root of a source checkout."""

from pathlib import Path

_BUNDLED_DIR = Path(__file__).parents[1] / "dbt_package"
PACKAGE_DIR = _BUNDLED_DIR if _BUNDLED_DIR.is_dir() else Path(__file__).parents[3]
