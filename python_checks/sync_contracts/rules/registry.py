"""Loads rule metadata from each dbt test's `meta`, and from the Python rules for IX."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

import yaml

from sync_contracts.common.package import PACKAGE_DIR

_RULE_TEST_NAME = "sync_contracts.rule_passes"
_YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Case:
    """A test plan case: `do` is the action, and `see` is the expected result."""

    do: str
    see: str


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    when: str
    why: str
    fix: str
    questions: Sequence[str] = ()
    cases: Mapping[str, Case] = field(default_factory=dict)
    bad: str = ""
    good: str = ""

    @property
    def family(self) -> str:
        return self.id.rstrip("0123456789")


@cache
def load_rules() -> Mapping[str, Rule]:
    """Return every rule by ID, in natural sort order: R2 precedes R10."""
    rules = sorted(
        [*_load_dbt_rules(), *_load_ipaas_rules()],
        key=lambda rule: (rule.family, len(rule.id), rule.id),
    )
    return {rule.id: rule for rule in rules}


def _load_dbt_rules() -> Iterator[Rule]:
    for path in (PACKAGE_DIR / "models").rglob("*.yml"):
        text = path.read_text(encoding="utf-8")
        if _RULE_TEST_NAME not in text:
            continue
        for model in yaml.load(text, _YAML_LOADER)["models"]:
            for test in model.get("data_tests", ()):
                if _RULE_TEST_NAME in test and re.fullmatch(
                    r"[A-Z]+\d+", test[_RULE_TEST_NAME]["name"]
                ):
                    meta = test[_RULE_TEST_NAME]["config"]["meta"]
                    yield Rule(
                        test[_RULE_TEST_NAME]["name"],
                        **{key: meta[key] for key in ("title", "when", "why", "fix")},
                        questions=meta.get("questions", ()),
                        cases={name: Case(**case) for name, case in meta.get("cases", {}).items()},
                    )


def _load_ipaas_rules() -> Iterator[Rule]:
    from sync_contracts.ipaas.rules import RULES

    for rule in RULES.values():
        yield Rule(rule.id, rule.title, rule.when, rule.why, rule.fix, bad=rule.bad, good=rule.good)
