"""The secret of the keyed hashes that replace personal keys in findings and the crosswalk."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

HASH_KEY_VARIABLE = "SYNC_CONTRACTS_HASH_KEY"


@dataclass(frozen=True)
class HashSecret:
    value: str = field(repr=False)
    error: str | None = None
    """The error to raise if a crosswalk is hashed with a `value` that is not persistent."""

    @property
    def vars(self) -> dict[str, str | None]:
        """The package's vars. SQL reads `value` from a DuckDB variable, so no statement has it."""
        return {
            "sync_contracts_hash_secret_sql": "getvariable('hash_secret')",
            "sync_contracts_hash_secret_error": self.error,
        }

    @property
    def parameters(self) -> dict[str, str]:
        return {"hash_secret": self.value}


def load_hash_secret() -> HashSecret:
    """Return the secret from the environment or from the user's key file, created if missing."""
    if value := os.environ.get(HASH_KEY_VARIABLE):
        return HashSecret(value)
    path = Path(platformdirs.user_config_dir("sync-contracts")) / "hash_key"
    cause = f"{path} cannot be read or created"
    with suppress(OSError):
        if not path.exists():
            _create_secret_file(path, secrets.token_hex(32))
        value = path.read_text(encoding="utf-8").strip()
    if value and os.environ.get("CI", "").lower() in ("", "0", "false"):
        return HashSecret(value)
    if value:
        cause = "CI is set, so a generated secret would not persist between runs"
    return HashSecret(
        value or secrets.token_hex(32),
        f"The crosswalk stores personal keys as keyed hashes, which need a persistent secret, "
        f"and {cause}. Set {HASH_KEY_VARIABLE} to a long random string, and reuse it in every run.",
    )


def _create_secret_file(path: Path, secret: str) -> None:
    """Hard-link a complete file to `path`, so that concurrent runs read the same secret."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, encoding="utf-8") as temporary_file:
        print(secret, file=temporary_file, flush=True)
        with suppress(FileExistsError):
            path.hardlink_to(temporary_file.name)
