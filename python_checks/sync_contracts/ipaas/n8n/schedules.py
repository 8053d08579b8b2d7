"""Computes the maximum interval between the scheduled runs of an n8n workflow."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import TYPE_CHECKING

from sync_contracts.ipaas.graph import Step
from sync_contracts.ipaas.values import (
    JsonObject,
    coerce_list,
    coerce_number,
    coerce_string,
    filter_objects,
    get_nested_value,
)

if TYPE_CHECKING:
    from cronsim import CronSim

_MINUTES_PER_DAY = 24 * 60
_MINUTES_PER_UNIT = {
    "seconds": 1 / 60,
    "minutes": 1,
    "hours": 60,
    "days": _MINUTES_PER_DAY,
    "weeks": 7 * _MINUTES_PER_DAY,
    "months": 31 * _MINUTES_PER_DAY,
}
_DEFAULT_INTERVALS = {"seconds": 30, "minutes": 5}
_SIMULATION_START = datetime(2024, 1, 1)
_SIMULATED_DAYS = 4 * 365 + 1

type Schedule = float | str
"""Minutes between runs, or a cron expression."""


def compute_max_interval_minutes(triggers: Sequence[Step]) -> float | None:
    """Return the maximum interval across `triggers`, or None if a schedule cannot be parsed."""
    try:
        schedules = [schedule for step in triggers for schedule in _extract_schedules(step)]
        cron_schedules = [
            _parse_cron(schedule) for schedule in schedules if isinstance(schedule, str)
        ]
    except ValueError, KeyError:
        return None
    intervals = [schedule for schedule in schedules if not isinstance(schedule, str)]
    return min(intervals + _compute_cron_intervals(cron_schedules), default=None)


def _extract_schedules(step: Step) -> Iterator[Schedule]:
    config = step.config
    if not step.has_parameters:
        raise ValueError("The trigger node has no parameters.")
    if step.kind == "scheduleTrigger":
        yield from map(
            _parse_schedule_rule,
            filter_objects(get_nested_value(config, "rule", "interval")) or [{}],
        )
    elif step.kind == "interval":
        yield (
            _get_integer(config, "interval", 1)
            * _MINUTES_PER_UNIT[str(config.get("unit", "seconds"))]
        )
    elif step.kind == "cron":
        yield from map(
            _parse_trigger_time, filter_objects(get_nested_value(config, "triggerTimes", "item"))
        )
    else:
        yield from map(
            _parse_trigger_time,
            filter_objects(get_nested_value(config, "pollTimes", "item"))
            or [{"mode": "everyMinute"}],
        )


def _get_integer(container: JsonObject, key: str, default: int) -> int:
    value = coerce_number(container.get(key, default))
    if value is None:
        raise ValueError(f"The schedule parameter {key} is not a number.")
    return int(value)


def _parse_schedule_rule(rule: JsonObject) -> Schedule:
    """Parse a Schedule Trigger rule. Daily and weekly rules become cron, so they can be merged."""
    unit = str(rule.get("field", "days"))
    if unit == "cronExpression":
        return coerce_string(rule.get("expression"))
    interval = _get_integer(rule, f"{unit}Interval", _DEFAULT_INTERVALS.get(unit, 1))
    if interval != 1 or unit not in ("days", "weeks"):
        return interval * _MINUTES_PER_UNIT[unit]
    days = (
        ",".join(map(str, coerce_list(rule.get("triggerAtDay")) or [0])) if unit == "weeks" else "*"
    )
    minute, hour = _get_integer(rule, "triggerAtMinute", 0), _get_integer(rule, "triggerAtHour", 0)
    return f"{minute} {hour} * * {days}"


def _parse_trigger_time(item: JsonObject) -> Schedule:
    """Parse a time entry of the legacy Cron node or of a polling trigger."""
    mode = str(item.get("mode", "everyDay"))
    if mode == "everyX":
        return _get_integer(item, "value", 2) * _MINUTES_PER_UNIT[str(item.get("unit", "hours"))]
    minute, hour = _get_integer(item, "minute", 0), _get_integer(item, "hour", 14)
    return {
        "everyMinute": "* * * * *",
        "everyHour": f"{minute} * * * *",
        "everyDay": f"{minute} {hour} * * *",
        "everyWeek": f"{minute} {hour} * * {item.get('weekday', 1)}",
        "everyMonth": f"{minute} {hour} {item.get('dayOfMonth', 1)} * *",
        "custom": coerce_string(item.get("cronExpression", "* * * * * *")),
    }[mode]


def _parse_cron(expression: str) -> CronSim:
    """Parse `expression`, ignoring n8n's optional seconds field. Raise ValueError if invalid."""
    from cronsim import CronSim, CronSimError

    fields = expression.lstrip("=").upper().replace("?", "*").split()
    normalized_expression = " ".join(fields[1:] if len(fields) == 6 else fields)
    if re.search(r"#|\b\d*LW?\b", normalized_expression):
        raise ValueError("The cron extensions L, LW and # are not supported.")
    # cronsim expands the single-value range 9-9/2 like 9/2, which would add runs.
    normalized_expression = re.sub(r"\b(\w+)-\1/[1-9]\d*", r"\1", normalized_expression)
    try:
        schedule = CronSim(normalized_expression, _SIMULATION_START)
    except CronSimError as error:
        raise ValueError(f"Invalid cron expression: {error}.") from None
    # Day-of-month and day-of-week are ORed if both are restricted. cronsim follows Debian, which
    # also treats a field such as */2 as unrestricted.
    matches_every_weekday = schedule.weekdays >= set(range(1, 7)) and bool(
        schedule.weekdays & {0, 7}
    )
    schedule.day_and = len(schedule.days) == 31 or matches_every_weekday
    return schedule


def _compute_cron_intervals(schedules: list[CronSim]) -> list[float]:
    """Return the maximum interval of the merged `schedules` as a list of at most one item.

    It simulates one leap-year cycle by day. Iterating by run would take up to two million steps.
    """
    intervals: list[float] = []
    last_run_minute = None
    run_minutes_by_schedules: dict[tuple[CronSim, ...], list[int]] = {}
    for day_offset in range(_SIMULATED_DAYS if schedules else 0):
        day = _SIMULATION_START + timedelta(day_offset)
        due_schedules = tuple(
            schedule
            for schedule in schedules
            if day.month in schedule.months and schedule.match_day(day)
        )
        if due_schedules not in run_minutes_by_schedules:
            run_minutes = run_minutes_by_schedules[due_schedules] = sorted(
                {
                    60 * hour + minute
                    for schedule in due_schedules
                    for hour in schedule.hours
                    for minute in schedule.minutes
                }
            )
            intervals += [later - earlier for earlier, later in pairwise(run_minutes)]
        if run_minutes := run_minutes_by_schedules[due_schedules]:
            if last_run_minute is not None:
                intervals.append(day_offset * _MINUTES_PER_DAY + run_minutes[0] - last_run_minute)
            last_run_minute = day_offset * _MINUTES_PER_DAY + run_minutes[-1]
    return [max(intervals)] if intervals else []
