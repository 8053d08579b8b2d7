"""Builds n8n and Make exports from the compact specs in cases/*.yml."""

import json
from pathlib import Path

import yaml
from click.testing import CliRunner

from sync_contracts.cli import main
from sync_contracts.ipaas.checker import check_file
from sync_contracts.ipaas.contract import Contract, MappedField

TEST_DIRECTORY = Path(__file__).parent
FORMAT_1_SEED = TEST_DIRECTORY / "fixtures" / "ipaas_results_format_1.csv"
VALID_SCENARIO_SETTINGS = {"dlq": True, "dataloss": False, "sequential": True, "maxErrors": 3}
# The tokens are concatenated at run time, so that secret scanners do not flag this file.
TOKENS = {
    "hubspot": "pat-" + "na1-0b1c2d3e-4f50-6172-8394-a5b6c7d8e9f0",
    "stripe": "sk_" + "live_" + "4Zk9" * 6,
    "openai": "sk-" + "proj-" + "Qm7_x-2T" * 6,
    "slack": "xoxb-" + "1234567890-1234567890-" + "aB3d" * 6,
    "slack_hook": "hooks.slack.com/" + "services/T0AAAAAAA/B0BBBBBBB/" + "cD4e" * 6,
    "github": "ghp_" + "Fg5h" * 9,
    "aws": "AKIA" + "Q7" * 8,
    "google": "AIza" + "Sy-8_kL" * 5,
    "sendgrid": "SG." + "mN6o" * 6 + "." + "pQ7r" * 11,
    "salesforce": "00D" + "5g000004Abc1!" + "AQ.E_x9" * 8,
    "telegram": ":AA" + "Hs4-t" * 7,
    "jwt": "eyJ" + "hbGciOiJIUzI1NiJ9.eyJ" + "zdWIiOiIxMjM0In0." + "sT8u" * 8,
    "private_key": "PRIVATE" + " KEY-----\n" + "MIIE" * 16,
}


def build_n8n_workflow(nodes, **overrides):
    """Build a workflow. `after` is a node name or [name, output], by default the previous node."""
    built_nodes, connections, previous_name = [], {}, None
    for index, spec in enumerate(nodes):
        node = dict(spec)
        node_type = node.pop("is")
        node["type"] = node_type if "." in node_type else f"n8n-nodes-base.{node_type}"
        node = {"name": node_type.split(".")[-1], "typeVersion": node.pop("v", 1), **node}
        node.setdefault("position", [200 * index, 0])
        if (parameters := node.pop("with", {})) is not None:
            node["parameters"] = parameters
        if agent := node.pop("tool_of", None):
            link = {"node": agent, "type": "ai_tool", "index": 0}
            connections[node["name"]] = {"ai_tool": [[link]]}
        else:
            if source := node.pop("after", previous_name):
                add_connection(connections, source, node["name"])
            previous_name = node["name"]
        if target := node.pop("then", None):
            add_connection(connections, node["name"], target)
        built_nodes.append(node)
    workflow = {"name": "Case", "nodes": built_nodes, "connections": connections}
    workflow |= {"settings": {"errorWorkflow": "alerts"}} | overrides
    return {key: value for key, value in workflow.items() if value is not None}


def add_connection(connections, source, target):
    name, output = (source, 0) if isinstance(source, str) else source
    ports = connections.setdefault(name, {}).setdefault("main", [])
    ports += [[] for _ in range(output + 1 - len(ports))]
    ports[output].append({"node": target, "type": "main", "index": 0})


def build_make_blueprint(modules, scenario=VALID_SCENARIO_SETTINGS, instant=False, **metadata):
    """Build a blueprint. Module IDs are assigned from 1 in depth-first order."""
    module_ids = iter(range(1, 10**6))

    def build_module(spec):
        module = {"id": next(module_ids), "module": spec["is"], "mapper": spec.get("with", {})}
        module |= {key: spec[key] for key in ("parameters", "filter", "metadata") if key in spec}
        if "name" in spec:
            module.setdefault("metadata", {})["designer"] = {"name": spec["name"]}
        if "onerror" in spec:
            module["onerror"] = [build_module(item) for item in spec["onerror"]]
        for branch_key in ("routes", "branches", "tools"):
            if branch_key in spec:
                module[branch_key] = [
                    {"flow": [build_module(item) for item in branch]} for branch in spec[branch_key]
                ]
        return module

    metadata |= {"instant": instant} | ({} if scenario is None else {"scenario": scenario})
    return {"name": "Case", "flow": [build_module(item) for item in modules], "metadata": metadata}


def build_export(case):
    builder = build_n8n_workflow if "n8n" in case else build_make_blueprint
    return builder(case.get("n8n") or case["make"], **case.get("top", {}))


def build_contract(case):
    contract_values = {
        "destination_system": "hubspot",
        "destination_object": "contacts",
        "match_key": "email",
        "trigger": "schedule",
        "inbound_webhook": False,
        "freshness_minutes": 60,
        "creates_records": True,
        "removal_policy": "none",
        "retry_attempts": 1,
    } | case.get("contract", {})
    if "fields" in case:
        contract_values["written_fields"] = [
            MappedField(*field.split(".")) for field in case["fields"]
        ]
    return Contract("flow", **contract_values)


def load_cases():
    """Yield each case with its rule ID under the key `rule`."""
    for path in sorted(TEST_DIRECTORY.glob("cases/*.yml")):
        for rule_id, rule_cases in yaml.load(path.read_text(), yaml.CSafeLoader).items():
            if rule_id.startswith("IX"):
                yield from ({"rule": rule_id, **case} for case in rule_cases)


def write_export(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, indent=2), encoding="utf-8")
    return path


def check_document(directory, document, contract=None):
    return check_file(str(write_export(directory / "export.json", document)), None, contract)


def list_findings(result, rule_id):
    return [
        f"{finding.severity} {finding.subject}"
        for finding in result.findings
        if finding.rule_id == rule_id
    ]


def run_ipaas(*arguments):
    """Run the command in-process. Unhandled exceptions propagate to the test."""
    return CliRunner().invoke(main, ["ipaas", *map(str, arguments)], catch_exceptions=False)


RETRIED_CREATE = build_n8n_workflow([{"is": "hubspot", "name": "Create deal", "retryOnFail": True}])
BREAK_DIRECTIVE = {"is": "builtin:Break", "with": {"retry": True, "count": 3}}
RETRIED_MAKE_CREATE = build_make_blueprint(
    [{"is": "airtable:ActionCreateRecord", "onerror": [BREAK_DIRECTIVE]}]
)
