"""The GET handlers, which are all read-only."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from sync_contracts.review import tabs
from sync_contracts.review.comparison import compare_records
from sync_contracts.review.history import STATE_LABELS, DecisionHistory
from sync_contracts.review.index import ReviewIndex, Row
from sync_contracts.review.merge_preview import build_merge_preview
from sync_contracts.review.queue import MAX_MATCH_COUNT, Selection, find_first_open_item
from sync_contracts.review.session import ReviewSession

type TemplateContext = dict[str, Any]

blueprint = Blueprint("pages", __name__)

QUEUE_ROUTE = f"<any({', '.join(map(repr, tabs.QUEUE_TABS))}):tab>"
_QUEUE_PAGE_SIZE = 10
_SAMPLE_SIZE = 10
_TABLE_PAGE_SIZE = 25


def get_session() -> ReviewSession:
    session: ReviewSession = current_app.config["REVIEW_SESSION"]
    return session


def get_referrer_url() -> str:
    """Return the Referer header if it is same-origin, and otherwise "/"."""
    referrer_url = request.referrer or ""
    return referrer_url if referrer_url.startswith(request.host_url) else "/"


def parse_selection(index: ReviewIndex, tab: str) -> Selection:
    return Selection(
        index, tab, request.values.get("band", ""), request.values.get("q", "").strip()
    )


@blueprint.get("/")
def redirect_to_coverage() -> Response:
    return redirect(url_for(".show_coverage"))


@blueprint.get("/coverage")
def show_coverage() -> str:
    def build_context(index: ReviewIndex) -> TemplateContext:
        selection = parse_selection(index, "coverage")
        page = selection.fetch_page(request.args.get("at", ""), _TABLE_PAGE_SIZE)
        sql = "select * from census inner join records using (record_key) where record_key = ?"
        return {
            "coverage_rows": index.fetch_rows(
                "select * from coverage order by entity = 'campaign', entity, source_system"
            ),
            "selection": selection,
            "page": page,
            "census_rows": [index.fetch_row(sql, item["left_key"]) for item in page.items],
            "find_first_open_item": partial(find_first_open_item, index),
        }

    return _render_page("coverage.html", "coverage", build_context)


@blueprint.get(f"/{QUEUE_ROUTE}")
def show_queue(tab: str) -> str:
    def build_context(index: ReviewIndex) -> TemplateContext:
        selection = parse_selection(index, tab)
        page = selection.fetch_page(request.args.get("at", ""), _QUEUE_PAGE_SIZE)
        pair = compare_records(index, page.items[0]) if page.items else None
        return {
            "selection": selection,
            "page": page,
            "pair": pair,
            "preview": build_merge_preview(index, pair) if pair else None,
            "last_decision": DecisionHistory(index).find_last_undoable(get_session().reviewer, tab),
            "campaigns": _search_campaigns(index, selection.query) if tab == "campaigns" else [],
            "max_match_count": MAX_MATCH_COUNT,
        }

    return _render_page("queue.html", tab, build_context)


@blueprint.get(f"/{QUEUE_ROUTE}/bulk")
def show_bulk(tab: str) -> str:
    def build_context(index: ReviewIndex) -> TemplateContext:
        selection = parse_selection(index, tab)
        if selection.band not in tabs.BAND_LABELS:
            abort(404, f"Unknown band {selection.band!r}. Select a band in the queue.")
        sample = [compare_records(index, item) for item in selection.sample_items(_SAMPLE_SIZE)]
        return {"selection": selection, "item_count": selection.count_items(), "sample": sample}

    return _render_page("bulk.html", tab, build_context)


@blueprint.get("/decisions")
def show_decisions() -> str:
    def build_context(index: ReviewIndex) -> TemplateContext:
        state = request.args.get("state", "waiting")
        if state not in STATE_LABELS:
            abort(404, f"Unknown state {state!r}: expected one of {', '.join(STATE_LABELS)}.")
        page_number = min(max(request.args.get("page", 0, type=int), 0), 10**9)
        query = request.args.get("q", "").strip()
        rows = DecisionHistory(index).search_decisions(
            state, query, offset=page_number * _TABLE_PAGE_SIZE, limit=_TABLE_PAGE_SIZE + 1
        )
        findings = index.fetch_rows("select * from unapplied_findings limit ?", _TABLE_PAGE_SIZE)
        return {
            "state_labels": STATE_LABELS,
            "state": state,
            "query": query,
            "page_number": page_number,
            "rows": rows[:_TABLE_PAGE_SIZE],
            "has_next_page": len(rows) > _TABLE_PAGE_SIZE,
            "findings": findings,
        }

    return _render_page("decisions.html", "decisions", build_context)


@blueprint.get("/status")
def show_status() -> str:
    """Return the build status fragment, which review.js polls."""
    return _render_page("status.html", "", lambda _: {}, fallback_template="status.html")


def _render_page(
    template: str,
    tab: str,
    build_context: Callable[[ReviewIndex], TemplateContext],
    fallback_template: str = "not_built.html",
) -> str:
    session = get_session()
    session.poll_for_build()
    with session.acquire_index() as index:
        if index is None:
            return render_template(fallback_template, tab=tab, index=None)
        return render_template(template, tab=tab, index=index, **build_context(index))


def _search_campaigns(index: ReviewIndex, query: str) -> list[Row]:
    sql = """
        select * from campaigns where instr(lower(coalesce(name, '')), lower(?))
        order by member_count desc, name limit ?
    """
    return index.fetch_rows(sql, query, _TABLE_PAGE_SIZE)
