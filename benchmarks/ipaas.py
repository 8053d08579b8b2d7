"""`sync-contracts ipaas` compared with FlowLint, on generated n8n workflows.

The workflows resemble public ones: about 11 nodes and 9 KB each, with notes, code and
expressions. Both tools must report the two injected faults, for which both have a rule.
"""

import json
import random
import shutil
import subprocess
import uuid
from pathlib import Path
from typing import Any

import click

from benchmarks.common import (
    CLI,
    PYTHON_BYTECODE_ENV,
    WORK_DIR,
    measure_interleaved,
    measure_process,
    print_row,
)

FLOWLINT_PACKAGE = "flowlint@0.7.0"
WORDS = ("account", "plan", "renewal", "owner", "seats", "invoice", "region", "status", "lead")

type Json = dict[str, Any]


def generate_text(rng: random.Random, word_count: int) -> str:
    return " ".join(rng.choices(WORDS, k=word_count))


def generate_node(rng: random.Random, parent_name: str) -> tuple[str, float, Json]:
    expression = f"={{{{ $('{parent_name}').item.json.{rng.choice(WORDS)} }}}}"
    fields = [
        {
            "id": str(uuid.UUID(int=rng.getrandbits(128))),
            "name": name,
            "type": "string",
            "value": expression,
        }
        for name in rng.sample(WORDS, 3)
    ]
    condition = {"leftValue": expression, "operator": {"type": "string", "operation": "notEmpty"}}
    request = {"url": "https://api.example.com/accounts", "sendBody": True, "method": "POST"}
    return rng.choice(
        [
            ("set", 3.4, {"assignments": {"assignments": fields}, "options": {}}),
            ("if", 2.2, {"conditions": {"combinator": "and", "conditions": [condition]}}),
            ("code", 2, {"jsCode": f"// {generate_text(rng, 90)}\nreturn $input.all();"}),
            ("httpRequest", 4.2, request | {"bodyParameters": {"parameters": fields}}),
            (
                "httpRequest",
                4.2,
                {"url": f"=https://api.example.com/{expression[1:]}", "options": {}},
            ),
            ("hubspot", 2.1, {"email": expression, "additionalFields": {"city": expression}}),
            ("salesforce", 1, {"operation": "getAll", "options": {}}),
            ("googleSheets", 4.5, {"operation": "append", "columns": {"schema": fields}}),
            (
                "slack",
                2.2,
                {"text": f"={generate_text(rng, 20)} {expression[1:]}", "select": "channel"},
            ),
        ]
    )


def generate_workflow(rng: random.Random, node_count: int, *, is_faulty: bool) -> Json:
    nodes: list[Json] = []
    connections: Json = {}

    def add_node(
        name: str, node_type: str, version: float, parameters: Json, parent_name: str = ""
    ) -> Json:
        node = {
            "parameters": parameters,
            "id": str(uuid.UUID(int=rng.getrandbits(128))),
            "name": name,
            "type": f"n8n-nodes-base.{node_type}",
            "typeVersion": version,
            "position": [220 * len(nodes), rng.randrange(-400, 400, 20)],
        }
        nodes.append(node)
        if parent_name:
            connection = {"node": name, "type": "main", "index": 0}
            connections.setdefault(parent_name, {"main": [[]]})["main"][0].append(connection)
        return node

    add_node("Step 0", rng.choice(["scheduleTrigger", "manualTrigger", "webhook"]), 1, {})
    for index in range(1, node_count):
        parent_name = f"Step {max(0, index - rng.choice([1, 1, 1, 2]))}"
        add_node(f"Step {index}", *generate_node(rng, parent_name), parent_name=parent_name)
    for index in range(rng.randrange(6)):
        add_node(
            f"Note {index}", "stickyNote", 1, {"content": generate_text(rng, 60), "width": 400}
        )
    if is_faulty:
        header = {"name": "Authorization", "value": f"Bearer {rng.getrandbits(128):x}"}
        request = {"url": "https://api.example.com/accounts/1", "method": "PUT"}
        request |= {"sendHeaders": True, "headerParameters": {"parameters": [header]}}
        add_node("Faulty", "httpRequest", 4.2, request, parent_name="Step 0")["continueOnFail"] = (
            True
        )
    return {
        "name": generate_text(rng, 4),
        "nodes": nodes,
        "connections": connections,
        "settings": {},
    }


def write_workflows(directory: Path, node_counts: list[int], rng: random.Random) -> set[str]:
    """Write one workflow for each of `node_counts`, and return the faulty files' names."""
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    names = [f"workflow_{index:05}.json" for index in range(len(node_counts))]
    for index, (name, node_count) in enumerate(zip(names, node_counts, strict=True)):
        document = generate_workflow(rng, node_count, is_faulty=index % 20 == 0)
        (directory / name).write_text(json.dumps(document, indent=2), encoding="utf-8")
    return set(names[::20])


def install_flowlint() -> Path:
    directory = WORK_DIR / "peers" / "flowlint"
    executable = directory / "node_modules" / ".bin" / "flowlint"
    if not executable.exists():
        subprocess.run(
            ["npm", "install", "--silent", "--prefix", directory, FLOWLINT_PACKAGE],
            check=True,
        )
    return executable


def check_findings(
    report: str, rule_key: str, file_key: str, rule_ids: list[str], faulty_files: set[str]
) -> None:
    findings = json.loads(report)["findings"]
    for rule_id in rule_ids:
        reported_files = {finding[file_key] for finding in findings if finding[rule_key] == rule_id}
        if reported_files != faulty_files:
            raise RuntimeError(
                f"{rule_id} reported {len(reported_files)} files, expected {len(faulty_files)}"
            )


@click.command(help=__doc__)
@click.option("--workflows", default=2000, show_default=True)
@click.option("--nodes", default=20_000, show_default=True, help="the largest workflow's size")
@click.option("--seed", default=1, show_default=True)
def main(workflows: int, nodes: int, seed: int) -> None:
    rng = random.Random(seed)
    command = [CLI, "ipaas", ".", "--json"]
    flowlint_command = [install_flowlint(), "scan", ".", "--format", "json"]
    directory = WORK_DIR / "ipaas"
    faulty_files = write_workflows(directory, [rng.randint(2, 15) for _ in range(workflows)], rng)
    timing, baseline = measure_interleaved(
        lambda: measure_process(command, cwd=directory, env=PYTHON_BYTECODE_ENV),
        lambda: measure_process(flowlint_command, cwd=directory),
        round_count=7,
    )
    check_findings(timing.stdout, "rule_id", "file", ["IX02", "IX05"], faulty_files)
    check_findings(baseline.stdout, "rule", "path", ["R2", "R4"], faulty_files)
    cpu_ratio = baseline.cpu_seconds / timing.cpu_seconds
    result = f"{baseline.seconds / timing.seconds:.1f}x ({cpu_ratio:.1f}x in CPU time)"
    label = f"`ipaas`, {workflows:,} n8n workflows"
    print_row(
        label, f"{timing.seconds:.2f} s", f"FlowLint 0.7.0: {baseline.seconds:.2f} s", result, "2x"
    )

    timings = []
    for node_count in (nodes // 4, nodes):
        faulty_files = write_workflows(directory, [node_count], rng)
        (timing,) = measure_interleaved(
            lambda: measure_process(command, cwd=directory, env=PYTHON_BYTECODE_ENV), round_count=3
        )
        check_findings(timing.stdout, "rule_id", "file", ["IX02", "IX05"], faulty_files)
        timings.append(timing.seconds)
    small_seconds, large_seconds = timings
    label, growth = (
        f"`ipaas`, one workflow of {nodes:,} nodes",
        f"{large_seconds / small_seconds:.1f}x the time",
    )
    print_row(
        label,
        f"{large_seconds:.2f} s",
        f"{nodes // 4:,} nodes: {small_seconds:.2f} s",
        growth,
        "at most 4x",
    )


if __name__ == "__main__":
    main()
