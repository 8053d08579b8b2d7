"""Renders the pages. Text is escaped twice: for Markdown, and for dbt's Jinja rendering."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

import jinja2
import yaml

from sync_contracts.project.catalogue.flows import Cells, Flow

GENERATED_NOTICE = "Written by `sync-contracts catalogue`. Change the contracts and run it again."
IS_ROOT_PROJECT_EXPRESSION = "{{ (project_name == 'sync_contracts') | as_bool }}"


def _escape_markdown(value: object) -> str:
    text = " ".join(str(value).split())
    markup_pattern = r"[&<>|*`\[\]\\~]|(?<![^\W_])(?<!_)_"  # `_` inside a word is not markup
    return re.sub(markup_pattern, lambda match: f"&#{ord(match[0])};", text)


def _escape_jinja(text: str) -> str:
    return text.replace("{", "{{ '{' }}")


def _escape_plain_text(text: str) -> str:
    """Break closing tags: `dbt docs generate --static` embeds `text` in a script element."""
    return _escape_jinja(re.sub("<(?=[/!])", "< ", text))


_TEMPLATE_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.PackageLoader("sync_contracts.project.catalogue"),
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=_escape_markdown,
)


class _BlockStyleDumper(yaml.SafeDumper):
    """Writes multi-line strings in block style, so that a contract change gives a small diff."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def render_exposures_yaml(
    flows: Sequence[Flow], reserved_names: Collection[str], *, is_example: bool
) -> str:
    """Render one exposure for each flow. `reserved_names` has the existing exposures' names."""
    exposures = []
    for flow, name in zip(flows, _build_exposure_names(flows, reserved_names), strict=True):
        owners = (flow.contract.get(role) for role in ("business_owner", "technical_owner"))
        config: dict[str, object] = {"meta": {"sync_contracts_fingerprint": flow.fingerprint}}
        if is_example:
            config["enabled"] = IS_ROOT_PROJECT_EXPRESSION
        models = [f"ref('{model}')" for model in flow.parts["model"]]
        exposures.append(
            {
                "name": name,
                "label": _escape_plain_text(flow.flow_id),
                "type": "application",
                "owner": {"name": _escape_plain_text(" / ".join(filter(None, owners)) or "Nobody")},
                "depends_on": models or ["ref('sync_contracts', 'sync_catalogue')"],
                "config": config,
                "description": _escape_jinja(
                    _TEMPLATE_ENVIRONMENT.get_template("flow.md").render(flow=flow)
                ),
            }
        )
    document = {"exposures": exposures}
    return f"# {GENERATED_NOTICE}\n" + yaml.dump(
        document, Dumper=_BlockStyleDumper, sort_keys=False, allow_unicode=True, width=100
    )


def render_overview_markdown(
    flows: Sequence[Flow], reserved_names: Collection[str], project_name: str, block_name: str
) -> str:
    writers: defaultdict[str, list[tuple[Flow, Cells]]] = defaultdict(list)
    for flow in flows:
        for field_key, cells in flow.parts["field"].items():
            writers[field_key].append((flow, cells))
    links = {
        flow.flow_id: f"#!/exposure/exposure.{project_name}.{name}"
        for flow, name in zip(flows, _build_exposure_names(flows, reserved_names), strict=True)
    }
    page = _TEMPLATE_ENVIRONMENT.get_template("overview.md").render(
        flows=flows, links=links, writers=sorted(writers.items())
    )
    docs_block = f"{{% docs {block_name} %}}\n{_escape_jinja(page)}\n{{% enddocs %}}"
    return f"<!-- {GENERATED_NOTICE} -->\n{docs_block}\n"


def _build_exposure_names(flows: Sequence[Flow], reserved_names: Collection[str]) -> list[str]:
    """Return each flow's ID, converted to a valid and unique exposure name."""
    names: dict[str, None] = {}
    for flow in flows:
        name = re.sub(r"[^a-z0-9_]", "_", flow.flow_id)
        while name in reserved_names or name in names:
            name += "_flow"
        names[name] = None
    return list(names)
