"""Detects the steps that reject webhook requests without a valid secret or signature."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sync_contracts.ipaas.effects import build_word_set, split_words
from sync_contracts.ipaas.graph import Branches, Guard, Step, Workflow, find_downstream
from sync_contracts.ipaas.n8n.expressions import extract_code
from sync_contracts.ipaas.n8n.node_types import CODE_NODE_TYPES
from sync_contracts.ipaas.values import (
    JsonObject,
    coerce_object,
    coerce_string,
    filter_objects,
    get_nested_value,
)

_AUTH_KEYWORDS = build_word_set(
    "sig hmac digest secret token auth pass key headers verify construct timingsafe"
)
# Matched against an identifier converted to snake_case.
_SECRET_NAME = (
    r"^(?!has_|is_)(?:\w*_)?(?:signature|sig|hmac|digest|secret|token|authorization|auth|password"
    r"|passphrase|apikey|(?:api|access|webhook|signing|shared|x_[a-z]+)_key)"
    r"(?:_(?:v|sha|key|header|hex|value))?$"
)
_AUTH_RESULT_NAME = (
    r"(?:^|_)(?:(?:in|un)?(?:valid|verified|authori[sz]ed|authenticated)|match|ok|error)$"
)
_KEY_OR_LITERAL = r"""(?:\[|\.get\()\s*+['"]([\w -]++)['"]\]?|(['"])(?:(?!\2)[^\\\n]|\\.)*+\2?"""
_LAST_IDENTIFIER = r"(?<![\w-])[\w-]++(?!\??\.(?!value\b)[\w-]++(?!\())"
_TRIVIAL_OPERAND = r"^\W*+(?:undefined|null|None|true|false)?\W*+$|\btypeof\b|\.length\b|\blen\("
_REQUEST_ACCESS = r"""(?:\.|\[['"])(?:body|query|headers)\b"""
_SECRET_SOURCE = r"headers|query|[hH]mac|[$_](?:env|vars|secrets)"
_NON_SECRET_HEADER = r"(?i)event|type|topic|agent|origin|host|referer|accept"
_THROWING_VERIFIER = r"\b(?:jwt\.verify|construct_?[eE]vent)\("
_CONSTANT_TIME_COMPARISON = r"\b(?:timingSafeEqual|compare_digest)\("
_MAX_CONDITIONS = 50
_CONTROL_FLOW = rf"\b(?:if|filter|throw|raise|assert)\b|{_THROWING_VERIFIER}"
_ASSIGNMENT = r"\b(\w{1,50}) {0,9}= *+([^=;\n][^;\n]*)"
# Captures the condition of a JavaScript or Python `if` that throws or returns no items.
_ABORT_CONDITION = (
    r"\bif\b((?:(?!\bif\b)[^;{}]){1,300}?)(?:\)\s*+\{(?:(?!\bif\b)[^{}]){0,300}?|[):]\s*+)"
    r"(?:throw\b|raise\b|return\s*+\[\s*+\])"
)


class _Comparison(NamedTuple):
    """One comparison in a condition node, with both operands as source code."""

    left: str
    operation: str
    right: str


def annotate_guards(workflow: Workflow, outputs: Mapping[Step, Branches]) -> None:
    verifier_steps = []
    for step in workflow.steps:
        if step.kind in CODE_NODE_TYPES and (code := _extract_auth_code(step)):
            has_comparison = _has_secret_comparison(code)
            if has_comparison:
                verifier_steps.append(step)
            if (has_comparison or _may_compare_secret(code)) and re.search(_CONTROL_FLOW, code):
                step.guard = _build_throwing_guard(
                    step, outputs, is_certain=_aborts_on_mismatch(code)
                )
        elif step.kind == "jwt" and step.config.get("operation") == "verify":
            step.guard = _build_throwing_guard(step, outputs, is_certain=True)
            verifier_steps.append(step)
    verified_steps = find_downstream(
        verifier_steps, can_traverse=lambda step: step.effect == "local"
    )
    for step in workflow.steps:
        if step.is_conditional and (step in verified_steps or _extract_auth_code(step)):
            step.guard = _build_condition_guard(
                step, outputs.get(step, ()), follows_verifier=step in verified_steps
            )


def _extract_auth_code(step: Step) -> str:
    """Return the code of `step`, or "" if it contains none of _AUTH_KEYWORDS."""
    code = "\n".join(extract_code(step))
    lowercase_code = code.lower()
    return code if any(keyword in lowercase_code for keyword in _AUTH_KEYWORDS) else ""


def _build_throwing_guard(
    step: Step, outputs: Mapping[Step, Branches], *, is_certain: bool
) -> Guard | None:
    """Build the guard of a step that throws: a rejected request takes its error output, if any."""
    success_branch, error_branch = [*outputs.get(step, ()), (), ()][:2]
    return (
        None
        if step.continues_on_error
        else Guard([success_branch, error_branch], [error_branch], is_certain)
    )


def _build_condition_guard(step: Step, ports: Branches, *, follows_verifier: bool) -> Guard | None:
    """Build the guard of a condition node, or return None if it does not authenticate.

    `follows_verifier` is true if an upstream step compared a secret and may output the result.
    """
    comparisons = list(
        _extract_comparisons(step.config, _convert_to_code(step.config.get("value1")))
    )
    authenticated_results = [_evaluate_when_authenticated(comparison) for comparison in comparisons]
    is_disjunction = step.config.get("combineOperation") == "any" or (
        get_nested_value(step.config, "conditions", "combinator") == "or"
    )
    if step.kind == "switch":
        # An item that matches no rule is dropped unless a fallback output is set.
        fallback = step.config.get(
            "fallbackOutput", get_nested_value(step.config, "options", "fallbackOutput")
        )
        branches = [*ports, ()] if fallback in (None, "none", -1) else [*ports]
        if comparisons and all(authenticated_results):
            return Guard(branches, branches, is_certain=True)
    else:
        branches = [*ports, (), ()][:2]
        # One comparison determines the result only if it is false under AND or true under OR.
        if comparisons and (
            all(authenticated_results) if is_disjunction else any(authenticated_results)
        ):
            return Guard(branches, branches[1:], is_certain=True)
        false_results = [result is False for result in authenticated_results]
        if comparisons and (any(false_results) if is_disjunction else all(false_results)):
            return Guard(branches, branches[:1], is_certain=True)
        if any(result is not None for result in authenticated_results):
            return None
    code = "\n".join(extract_code(step))
    if follows_verifier and not re.search(_REQUEST_ACCESS, code):
        return Guard(
            branches,
            branches,
            is_certain=len(comparisons) == 1 and _has_matching_identifier(code, _AUTH_RESULT_NAME),
        )
    if (
        _has_secret_comparison(code)
        or _may_compare_secret(code)
        or any(map(_may_verify_secret, comparisons))
    ):
        return Guard(branches, branches, is_certain=False)
    return None


def _extract_comparisons(
    container: JsonObject, default_operand: str, parent_key: str = ""
) -> Iterator[_Comparison]:
    """Yield the comparisons in `container` for any node version.

    `default_operand` is the left operand that all rules of a legacy Switch node share.
    """
    if "leftValue" in container and "operator" in container:
        operation = coerce_string(get_nested_value(container, "operator", "operation"))
        yield _Comparison(
            _convert_to_code(container["leftValue"]),
            operation,
            _convert_to_code(container.get("rightValue")),
        )
    elif parent_key and ("value1" in container or "value2" in container):
        operation = coerce_string(container.get("operation")) or "equal"
        left, right = (
            _convert_to_code(container.get("value1")) or default_operand,
            _convert_to_code(container.get("value2")),
        )
        if parent_key == "boolean" and operation == "equal" and "value2" not in container:
            operation = "false"
        yield _Comparison(left, "true" if container.get("value2") is True else operation, right)
    else:
        for key, value in container.items():
            for child in filter_objects(value) or filter(None, [coerce_object(value)]):
                yield from _extract_comparisons(child, default_operand, key)


def _convert_to_code(value: object) -> str:
    """Return an expression's code. A literal becomes a placeholder, so no identifier matches it."""
    if type(value) is str and value.startswith("=") and "{{" in value:
        return value.partition("{{")[2].rpartition("}}")[0]
    return "" if value in (None, "", "=") or type(value) is bool else "'text'"


def _evaluate_when_authenticated(comparison: _Comparison) -> bool | None:
    """Return the result of `comparison` for a valid secret, or None if it compares no secret."""
    if comparison.operation in ("equal", "equals", "notEqual", "notEquals"):
        return (
            comparison.operation.startswith("equal")
            if _is_secret_comparison(comparison.left, comparison.right)
            else None
        )
    is_single_comparison = not re.search(r"\|\||&&|\?[^.]|!(?!=)", comparison.left)
    if (
        comparison.operation in ("true", "false")
        and is_single_comparison
        and _has_secret_comparison(comparison.left)
    ):
        return ("!=" in comparison.left) == (comparison.operation == "false")
    return None


def _may_verify_secret(comparison: _Comparison) -> bool:
    """Return whether `comparison` partially matches a secret or tests an unrecognized header."""
    if re.search(r"(?i)empty|exists", comparison.operation):
        return False
    operands = (comparison.left, comparison.right)
    reads_auth_header = any(
        "headers" in operand and not re.search(_NON_SECRET_HEADER, operand) for operand in operands
    )
    return _is_secret_comparison(*operands) or (reads_auth_header and all(operands))


def _is_secret_comparison(*operands: str, aliases: Sequence[str] = ()) -> bool:
    """Return whether one operand is a secret and another is not controlled by the request."""
    if any(re.search(_TRIVIAL_OPERAND, operand) for operand in operands):
        return False
    if all(
        re.search(_REQUEST_ACCESS, operand) and "hmac" not in operand.lower()
        for operand in operands
    ):
        return False
    return any(
        _has_matching_identifier(operand, _SECRET_NAME) or operand.strip() in aliases
        for operand in operands
    )


def _has_secret_comparison(code: str, enclosing_code: str = "") -> bool:
    """Return whether `code` compares a secret. `enclosing_code` may define header aliases."""
    if re.search(f"{_THROWING_VERIFIER}|{_CONSTANT_TIME_COMPARISON}", code):
        return True
    enclosing_code = enclosing_code or code
    if "==" not in code and "!=" not in code:
        return False
    assignments = re.findall(_ASSIGNMENT, enclosing_code)
    aliases = [
        name
        for name, value in assignments
        if "headers" in value and _has_matching_identifier(value, _SECRET_NAME)
    ]
    # Without a secret source in the code, a variable named token may be a lexical token.
    reads_secrets = re.search(_SECRET_SOURCE, enclosing_code)
    for clause in re.split(r"[;\n{}]|&&|\|\||\b(?:if|and|or)\b|(?<![=!])=(?!=)", code):
        left, *right_operands = re.split(r"[!=]==?", clause)
        if right_operands and (reads_secrets or re.search(_REQUEST_ACCESS, clause)):
            right = re.split(r"\)\s|\?\s|,", right_operands[0])[0]
            if _is_secret_comparison(left.lstrip(" ("), right.rstrip(" ):"), aliases=aliases):
                return True
    return False


def _aborts_on_mismatch(code: str) -> bool:
    """Return whether `code` aborts on a secret mismatch and does not catch the exception."""
    if re.search(r"\b(?:catch|except)\b(?![^}]{0,200}\b(?:throw|raise)\b)", code):
        return False
    if re.search(_THROWING_VERIFIER, code):
        return True
    assignments = dict(re.findall(_ASSIGNMENT, code))
    for condition in re.findall(_ABORT_CONDITION, code)[:_MAX_CONDITIONS]:
        for part in (
            () if re.search(r"&&|\band\b", condition) else re.split(r"\|\||\bor\b", condition)
        ):
            comparison = re.sub(r"^[\s(]*(?:!|not\b)", "", part)
            is_negated = comparison != part
            comparison = assignments.get(comparison.strip(" ()"), comparison)
            if is_negated != ("!=" in comparison) and _has_secret_comparison(comparison, code):
                return True
    return False


def _may_compare_secret(code: str) -> bool:
    """Return whether `code` reads a secret and has a comparison that this module cannot analyze."""
    reads_secrets = "headers" in code or "hmac" in code.lower()
    comparison_pattern = r"[!=]=|\.(?:equals|includes|has|verify)\("
    return bool(
        reads_secrets
        and re.search(comparison_pattern, code)
        and _has_matching_identifier(code, _SECRET_NAME)
    )


def _has_matching_identifier(code: str, pattern: str) -> bool:
    """Return whether a variable or final property in `code` matches `pattern`, ignoring strings."""
    code_without_literals = re.sub(
        _KEY_OR_LITERAL, lambda key: f".{key[1]}".replace(" ", "_") if key[1] else " ", code
    )
    names = set(re.findall(_LAST_IDENTIFIER, code_without_literals))
    return any(re.search(pattern, "_".join(split_words(name))) for name in names)
