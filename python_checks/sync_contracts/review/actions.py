"""The POST handlers. Each redirects only after its decisions are synced to disk."""

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from sync_contracts.common.errors import InputError
from sync_contracts.review.history import DecisionHistory
from sync_contracts.review.index import KeyPair
from sync_contracts.review.pages import QUEUE_ROUTE, get_referrer_url, get_session, parse_selection

blueprint = Blueprint("actions", __name__)


@blueprint.post(f"/{QUEUE_ROUTE}/decide")
def save_decision(tab: str) -> Response:
    """The form posts record keys, so a build since the page loaded cannot change the pair."""
    key_pair, decision = _parse_key_pair(), request.form["decision"]
    valid_decisions = ("accept", "reject") if key_pair[1] else ("new",)
    if decision not in valid_decisions:
        abort(400, f"Invalid decision {decision!r}: expected {' or '.join(valid_decisions)}.")
    get_session().save_decisions(decision, [key_pair])
    return _redirect_to_queue(tab, sort_key=request.form.get("at"))


@blueprint.post(f"/{QUEUE_ROUTE}/bulk")
def accept_band(tab: str) -> Response:
    session = get_session()
    with session.require_index() as index:
        selection = parse_selection(index, tab)
        key_pairs = selection.list_key_pairs() if selection.band else []
        confirmed_version = (request.form["built_at"], request.form.get("total", type=int))
        if not key_pairs or confirmed_version != (index.built_at, len(key_pairs)):
            confirmation_url = url_for(
                "pages.show_bulk", tab=tab, band=selection.band, q=selection.query, stale=1
            )
            return redirect(confirmation_url, 303)
        session.save_decisions("accept" if key_pairs[0][1] else "new", key_pairs)
    return redirect(url_for("pages.show_queue", tab=tab), 303)


@blueprint.post(f"/{QUEUE_ROUTE}/undo")
def undo_batch(tab: str) -> Response:
    session = get_session()
    with session.require_index() as index:
        decided_by, decided_at = request.form["decided_by"], request.form["decided_at"]
        key_pairs = DecisionHistory(index).list_batch_key_pairs(decided_by, tab, decided_at)
        if not key_pairs:
            raise InputError(
                f"The decision with decided_at={decided_at} has already been undone or "
                "superseded. Reload the page."
            )
        session.save_decisions("undo", key_pairs)
        sql = "select sort_key from queue where left_key = ? and right_key = ? and +tab = ?"
        sort_key = index.fetch_value(sql, *min(key_pairs), tab)
    if "page" in request.form:
        return _redirect_to_decisions()
    if sort_key is None:
        return _redirect_to_queue(tab, sort_key=request.form.get("at"), undone_state="applied")
    return _redirect_to_queue(tab, sort_key=sort_key, undone_state="waiting")


@blueprint.post("/decisions/undo")
def undo_decision() -> Response:
    get_session().save_decisions("undo", [_parse_key_pair()])
    return _redirect_to_decisions()


@blueprint.post("/build")
def start_build() -> Response:
    get_session().start_build()
    return redirect(get_referrer_url(), 303)


def _parse_key_pair() -> KeyPair:
    left_key, right_key = request.form["left_key"], request.form.get("right_key", "")
    if not left_key or (right_key and left_key >= right_key):
        abort(400, "Invalid form: left_key must be non-empty and sort before right_key.")
    return left_key, right_key


def _get_form_fields(*names: str) -> dict[str, str]:
    return {name: value for name in names if (value := request.form.get(name))}


def _redirect_to_queue(
    tab: str, *, sort_key: str | None, undone_state: str | None = None
) -> Response:
    parameters = {"tab": tab, "at": sort_key, "undone": undone_state}
    parameters |= _get_form_fields("band", "q")
    return redirect(url_for("pages.show_queue", **parameters), 303)  # type: ignore[arg-type]


def _redirect_to_decisions() -> Response:
    parameters = _get_form_fields("state", "q", "page")
    return redirect(url_for("pages.show_decisions", **parameters), 303)  # type: ignore[arg-type]
