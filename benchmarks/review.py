"""The review page with 100,000 proposals, compared with the same page with 1,000.

Both queues come from `sync-contracts identity` on generated companies, and both servers are
`sync-contracts review` processes that receive HTTP requests alternately.
"""

import csv
import os
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from html import unescape
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

from benchmarks.common import CLI, WORK_DIR, create_parser, measure_process, print_row
from benchmarks.identity_data import generate_records, write_records

RECORD_COUNTS = (1_200, 115_000)
"""These record counts yield about 1,000 and 100,000 proposals."""


@dataclass
class ReviewClient:
    base_url: str
    state_directory: Path
    proposal_count: int
    start_seconds: float
    peak_mb: float = 0
    html: str = ""

    def request_page(self, path: str, fields: dict[str, str] | None = None) -> None:
        """POST `fields` if there are any. The timing includes the redirected response."""
        with urlopen(
            self.base_url + path, urlencode(fields).encode() if fields else None
        ) as response:
            self.html = response.read().decode()

    def submit_form(self, action: str, **overrides: str) -> None:
        form = re.search(rf'action="([^"]*/{action})"(.*?)</form>', self.html, re.DOTALL)
        assert form, f"The response has no form with the action {action}"
        fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form[2])
        self.request_page(form[1], {name: unescape(value) for name, value in fields} | overrides)

    def check_page(self, path: str, expected_text: str) -> None:
        self.request_page(path)
        assert expected_text in self.html, (
            f"The response to {path} does not contain {expected_text!r}"
        )


def main() -> None:
    parser = create_parser(__doc__, round_count=100)
    parser.add_argument(
        "--rows", type=int, nargs=2, default=RECORD_COUNTS, help="both record counts"
    )
    options = parser.parse_args()
    state_directories = [_build_state(record_count) for record_count in options.rows]
    with _start_server(state_directories[0]) as small, _start_server(state_directories[1]) as large:

        def compare_latency(label: str, send_request: Callable[[ReviewClient], None]) -> None:
            runs = [
                [_measure_request(send_request, client) for client in (small, large)]
                for _ in range(options.rounds)
            ]
            small_seconds, large_seconds = (
                statistics.median(samples) for samples in zip(*runs, strict=True)
            )
            print_row(
                f"`review`, {label}, {large.proposal_count:,} proposals",
                f"{large_seconds * 1000:.1f} ms",
                f"{small.proposal_count:,} proposals: {small_seconds * 1000:.1f} ms",
                f"{large_seconds / small_seconds:.2f}x the time",
                "at most 2x",
            )

        for label, path, expected_text in [
            ("Coverage", "/coverage", 'id="census"'),
            ("a search for a common word", "/crm-matching?q=logistics", " found"),
            ("a band's sample", "/crm-matching/bulk?band=strong", "picked at random"),
            ("a pair late in the queue", "/crm-matching?at=3", "If you accept"),
            ("the first pair", "/crm-matching", "If you accept"),
        ]:
            compare_latency(
                label, partial(ReviewClient.check_page, path=path, expected_text=expected_text)
            )
        compare_latency(
            "a decision", lambda client: client.submit_form("decide", decision="accept")
        )
        compare_latency("an undo", lambda client: client.submit_form("undo"))
        assert _count_rows(large.state_directory / "decisions.csv") == 2 * options.rounds

        large.request_page("/crm-matching/bulk?band=strong")
        seconds = _measure_request(lambda client: client.submit_form("bulk"), large)
        accepted_count = _count_rows(large.state_directory / "decisions.csv") - 2 * options.rounds
        print_row(
            f"`review`, accepting {accepted_count:,} at once", f"{seconds:.2f} s", "", "", "none"
        )
        compare_latency(
            "a decision after that", lambda client: client.submit_form("decide", decision="reject")
        )
    print_row(
        f"`review`, starting, {large.proposal_count:,} proposals",
        f"{large.start_seconds:.2f} s, {large.peak_mb:,.0f} MB",
        f"{small.proposal_count:,} proposals: {small.start_seconds:.2f} s, {small.peak_mb:,.0f} MB",
        "",
        "none",
    )


def _measure_request(send_request: Callable[[ReviewClient], None], client: ReviewClient) -> float:
    start_time = time.perf_counter()
    send_request(client)
    return time.perf_counter() - start_time


def _count_rows(path: Path) -> int:
    with path.open(encoding="utf-8", newline="") as file:
        return sum(1 for _ in csv.DictReader(file))


def _build_state(record_count: int) -> Path:
    directory = WORK_DIR / "review" / str(record_count)
    shutil.rmtree(directory, ignore_errors=True)
    write_records(generate_records(record_count, seed=8), directory / "records.csv")
    options = ("--anchor", "salesforce", "--state", directory / "state", "--out", directory / "out")
    measure_process([CLI, "identity", directory / "records.csv", *options])
    return directory / "state"


@contextmanager
def _start_server(state_directory: Path) -> Iterator[ReviewClient]:
    start_time = time.perf_counter()
    command = [CLI, "review", f"--state={state_directory}", "--port=0", "--reviewer=benchmark"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        base_url = server.stdout.readline().split()[-1].rstrip("/")
        seconds = time.perf_counter() - start_time
        try:
            proposal_count = _count_rows(
                state_directory.with_name("out") / "identity_proposals.csv"
            )
            client = ReviewClient(base_url, state_directory, proposal_count, seconds)
            yield client
        except BaseException:
            server.terminate()
            raise
        server.terminate()
        client.peak_mb = os.wait4(server.pid, 0)[2].ru_maxrss / 1024


if __name__ == "__main__":
    main()
