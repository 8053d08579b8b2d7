"""Host, origin and CSRF checks, and the security headers of every response."""

import secrets
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

_LOOPBACK_HOSTNAMES = ("127.0.0.1", "localhost")
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
        "img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def register_security_hooks(app: Flask) -> None:
    csrf_token = app.jinja_env.globals["csrf_token"] = secrets.token_urlsafe()

    @app.before_request
    def validate_request() -> None:
        # With DNS rebinding, another site's hostname resolves to loopback and is same-origin.
        if urlsplit(request.host_url).hostname not in _LOOPBACK_HOSTNAMES:
            abort(403, "Invalid Host header. Open the page at 127.0.0.1 or localhost.")
        expected_origin = request.host_url.rstrip("/")
        origin = request.headers.get("Origin", expected_origin)
        fetch_site = request.headers.get("Sec-Fetch-Site", "none")
        if origin != expected_origin or fetch_site not in ("same-origin", "none"):
            abort(403, f"Cross-origin request rejected. Open {expected_origin} directly.")
        form_token = request.form.get("token", "").encode()
        if request.method == "POST" and not secrets.compare_digest(form_token, csrf_token.encode()):
            abort(
                403,
                "Nothing was saved: the form's CSRF token is invalid, because the server has "
                "restarted since the page loaded. Reload the page.",
            )

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.update(_SECURITY_HEADERS)
        # Responses contain personal values, which the browser cache would write to disk.
        response.headers.setdefault("Cache-Control", "no-store")
        return response
