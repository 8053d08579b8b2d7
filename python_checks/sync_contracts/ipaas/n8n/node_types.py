"""Classifies an n8n node by its type name."""

from functools import cache
from typing import Literal, NamedTuple

from sync_contracts.ipaas.effects import LOCAL_ACTION, build_word_set, classify_app_operation
from sync_contracts.ipaas.graph import Action, Trigger
from sync_contracts.ipaas.n8n import catalogue

CONDITION_NODE_TYPES = build_word_set("if switch filter")
CODE_NODE_TYPES = build_word_set("code function functionItem toolCode")
_LOCAL_NODE_TYPES = CONDITION_NODE_TYPES | build_word_set(
    "aggregate aiTransform compareDatasets compression convertToFile crypto dateTime debugHelper"
    " editImage evaluation executionData extractFromFile form html htmlExtract iCal itemLists jwt"
    " limit markdown merge moveBinaryData noOp readBinaryFile readBinaryFiles readPDF"
    " readWriteFile removeDuplicates renameKeys respondToWebhook set sort splitInBatches splitOut"
    " spreadsheetFile stickyNote stopAndError summarize timeSaved totp wait writeBinaryFile xml"
)
_REQUEST_NODE_TYPES = build_word_set("httpRequest toolHttpRequest facebookGraphApi graphql")
_SEND_NODE_TYPES = build_word_set("emailSend mailgun amqp kafka mqtt rabbitmq")
_TRIGGER_BY_NODE_TYPE: dict[str, Trigger] = {
    "webhook": "webhook",
    "scheduleTrigger": "schedule",
    "cron": "schedule",
    "interval": "schedule",
    "manualTrigger": "manual",
    "start": "manual",
    "evaluationTrigger": "manual",
    "chatTrigger": "manual",
    "manualChatTrigger": "manual",
    "executeWorkflowTrigger": "called",
    "mcpTrigger": "called",
    "errorTrigger": "error",
}
_LANGCHAIN_EXTERNAL_TYPES = build_word_set(
    "toolWorkflow mcpClient mcpClientTool mcpRegistryClientTool"
)
_LANGCHAIN_LOCAL_PREFIXES = (
    "memory",
    "outputParser",
    "textSplitter",
    "document",
    "toolCalc",
    "toolThink",
)


class NodeType(NamedTuple):
    app: str
    family: Literal["fixed", "code", "request", "app"]
    """Selects how the node's effect is classified. `fixed` uses `action` unchanged."""
    action: Action = LOCAL_ACTION
    trigger: Trigger | None = None
    is_built_in: bool = True


@cache
def resolve_node_type(name: str) -> NodeType:
    package, _, app = name.rpartition(".")
    is_langchain = package.endswith("n8n-nodes-langchain")
    is_built_in = package == "n8n-nodes-base"
    if trigger := _get_trigger_type(app):
        return NodeType(app, "fixed", trigger=trigger)
    if not is_langchain:
        app = app.removesuffix("Tool")
    if app in CODE_NODE_TYPES:
        return NodeType(app, "code")
    if app in _REQUEST_NODE_TYPES:
        return NodeType(app, "request")
    if is_langchain and app not in _LANGCHAIN_EXTERNAL_TYPES:
        is_local = app.startswith(_LANGCHAIN_LOCAL_PREFIXES)
        return NodeType(
            app, "fixed", LOCAL_ACTION if is_local else Action("read", "language model")
        )
    if is_built_in and app in _LOCAL_NODE_TYPES:
        return NodeType(app, "fixed")
    if is_built_in and app in _SEND_NODE_TYPES:
        return NodeType(app, "fixed", classify_app_operation(app, "send"))
    return NodeType(app, "app", is_built_in=is_built_in)


def _get_trigger_type(app: str) -> Trigger | None:
    if app in _TRIGGER_BY_NODE_TYPE:
        return _TRIGGER_BY_NODE_TYPE[app]
    match catalogue.TRIGGERS.get(app):
        case "poll":
            return "poll"
        case "hook":
            return "hook"
        case None if not app.endswith("Trigger"):
            return None
        case _:
            return "event"
