"""HTTP clients for the review page, which fetch a page and submit its forms."""

import csv
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

FIXTURE_DIRECTORY = Path(__file__).with_name("review")
TIMEOUT_SECONDS = 600


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def get_canonical_ids(rows):
    """Return the canonical_id of each identity_map row, by (entity, source_id)."""
    return {(row["entity"], row["source_id"]): row["canonical_id"] for row in rows}


def extract_text(html):
    """Return the visible text of `html`, with whitespace collapsed."""
    html = re.sub(r"</?(mark|b|bdi|code|time)\b[^>]*>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def parse_form(html, action):
    """Return the URL and hidden fields of the first form whose URL ends in `action`."""
    form = re.search(rf'<form[^>]* action="([^"]*{action})"(.*?)</form>', html, re.DOTALL)
    assert form, extract_text(html)
    fields = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form[2])
    return form[1], {name: unescape(value) for name, value in fields}


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class ReviewClient:
    """Subclasses implement `get` and `post`, which follow redirects and return the page."""

    def get_text(self, path):
        return extract_text(self.get(path))

    def submit_form(self, html, action, **extra_fields):
        url, fields = parse_form(html, action)
        return self.post(url, fields | extra_fields)

    def submit_decision(self, path, decision):
        return self.submit_form(self.get(path), "/decide", decision=decision)

    def run_build(self):
        self.submit_form(self.get("/coverage"), "/build")
        wait_until(lambda: "Building…" not in self.get("/status"))
        return self.get_text("/status")


class HttpReviewClient(ReviewClient):
    def __init__(self, process, url):
        self.process = process
        self.url = url

    def get(self, path):
        return self.post(path, None)

    def post(self, path, fields):
        with urlopen(self.url + path, fields and urlencode(fields).encode()) as response:
            return response.read().decode()


@contextmanager
def start_server(*arguments):
    """Run `sync-contracts review` in a subprocess, on a free port."""
    command_line = [
        sys.executable,
        "-m",
        "sync_contracts",
        "review",
        "--port=0",
        "--reviewer=revops",
    ]
    with subprocess.Popen([*command_line, *map(str, arguments)], stdout=subprocess.PIPE) as process:
        try:
            line = process.stdout.readline().decode()
            url = re.fullmatch(r"Review page: (http://127\.0\.0\.1:\d+)/\n", line)
            assert url, line
            yield HttpReviewClient(process, url[1])
        finally:
            process.kill()
