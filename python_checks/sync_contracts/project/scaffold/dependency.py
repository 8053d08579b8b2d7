"""Adds the package to a project as a vendored copy.

A path to the installed package would be invalid on other machines, or after the virtual environment
is deleted.
"""

import re
import shutil
from contextlib import suppress
from pathlib import Path

import yaml

from sync_contracts.common.errors import InputError
from sync_contracts.common.package import PACKAGE_DIR
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.project.scaffold.host import read_yaml

VENDOR_PATH = "vendor/sync_contracts"
_PACKAGE_DIRECTORIES = ("analyses", "macros", "models", "seeds/reference", "tests")
_PACKAGES_KEY = re.compile(
    r"^packages:[ \t]*(?:\[[ \t]*\])?(?P<comment>[ \t]*#[^\r\n]*)?(?=\r?$)", re.M
)
_FIRST_ITEM = re.compile(r"(?:[ \t]*(?:#.*)?\r?\n)+( *)- ")


def find_packages_file(directory: Path) -> Path:
    """Return the file that lists the packages. dbt allows either file, but not both."""
    dependencies_path = directory / "dependencies.yml"
    return (
        dependencies_path
        if "packages" in read_yaml(dependencies_path)
        else directory / "packages.yml"
    )


def find_package_source(directory: Path) -> str | None:
    """Return the path or URL of the project's dependency on the package, or None."""
    for entry in read_yaml(find_packages_file(directory)).get("packages") or []:
        for key, location in entry.items() if isinstance(entry, dict) else ():
            if key == "local" and (directory / str(location) / "dbt_project.yml").is_file():
                if (
                    read_yaml(directory / location / "dbt_project.yml").get("name")
                    == "sync_contracts"
                ):
                    return str(location)
            elif re.search(r"sync[-_]contracts", str(location)):
                return str(location)
    return None


def add_package_entry(path: Path) -> str:
    """Return the content of `path` with the package added, preserving comments and formatting."""
    text = path.read_bytes().decode() if path.exists() else ""
    line_ending = "\r\n" if "\r\n" in text else "\n"
    entry = f"- local: {VENDOR_PATH}"
    if key_match := _PACKAGES_KEY.search(text):
        suffix = text[key_match.end() :]
        indent = item[1] if (item := _FIRST_ITEM.match(suffix)) else "  "
        prefix = f"{text[: key_match.start()]}packages:{key_match['comment'] or ''}"
        appended = f"{text.rstrip()}{line_ending}{indent}{entry}{line_ending}"
        candidates = [appended, f"{prefix}{line_ending}{indent}{entry}{suffix}"]
    else:
        separator = line_ending if text.strip() else ""
        candidates = [f"{text}{separator}packages:{line_ending}  {entry}{line_ending}"]
    original, new_entries = read_yaml(path), [{"local": VENDOR_PATH}]
    existing_entries = original.get("packages") or []
    for candidate in candidates:
        with suppress(yaml.YAMLError):
            expected = (
                original | {"packages": entries}
                for entries in (existing_entries + new_entries, new_entries + existing_entries)
            )
            if (key_match or "packages" not in original) and yaml.safe_load(candidate) in expected:
                return candidate
    raise InputError(f"{path}: cannot edit `packages`. Add `{entry}` manually, and rerun init.")


def copy_package(destination: Path) -> None:
    """Copy the package to `destination`, replacing any existing copy."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    with create_temporary_directory(destination.parent) as directory:
        copy_path = Path(directory, "new")
        for subdirectory in _PACKAGE_DIRECTORIES:
            # `copyfile` does not copy modes, which may be read-only in the installed package.
            shutil.copytree(
                PACKAGE_DIR / subdirectory, copy_path / subdirectory, copy_function=shutil.copyfile
            )
        shutil.copyfile(PACKAGE_DIR / "dbt_project.yml", copy_path / "dbt_project.yml")
        if destination.exists():
            destination.rename(Path(directory, "old"))
        copy_path.rename(destination)
