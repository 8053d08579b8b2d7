"""The Flask application factory and its error handler."""

import secrets
from pathlib import Path
from typing import Any

import jinja2
from flask import Flask, Response, render_template, send_file
from werkzeug.exceptions import HTTPException

from sync_contracts.common.errors import InputError
from sync_contracts.review import actions, pages, tabs
from sync_contracts.review.security import register_security_hooks
from sync_contracts.review.session import ReviewSession

_REPORT_STYLESHEET_PATH = Path(__file__).parents[1] / "report" / "templates" / "report.css"
_STATIC_MAX_AGE_SECONDS = 86_400


def create_app(session: ReviewSession) -> Flask:
    app = Flask(__name__)
    app.config.update(
        REVIEW_SESSION=session,
        MAX_CONTENT_LENGTH=2**20,
        SEND_FILE_MAX_AGE_DEFAULT=_STATIC_MAX_AGE_SECONDS,
    )
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": jinja2.StrictUndefined,
    }
    # `asset_version` is in each static URL, so that a restart invalidates the browser cache.
    app.jinja_env.globals.update(
        review_session=session, tabs=tabs, asset_version=secrets.token_hex(4)
    )
    register_security_hooks(app)
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(actions.blueprint)
    app.add_url_rule("/report.css", "report_stylesheet", _send_report_stylesheet)
    for error_type in (HTTPException, InputError, OSError):
        app.register_error_handler(error_type, _render_error)
    return app


def _send_report_stylesheet() -> Response:
    return send_file(_REPORT_STYLESHEET_PATH)


def _render_error(error: Any) -> tuple[str, int]:
    if isinstance(error, HTTPException):
        title, message, status_code = error.name, error.description, error.code or 500
    else:
        title, message, status_code = "Nothing was saved", str(error), 409
    return_url = pages.get_referrer_url()
    html = render_template("error.html", title=title, message=message, return_url=return_url)
    return html, status_code
