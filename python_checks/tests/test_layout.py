"""The structure of the macros: directory layers, private macros and engine-specific SQL."""

import re

from harness import ROOT

# A directory calls macros only from itself and the directories before it.
LAYERS = (
    *("core", "adapters", "state", "values", "keys", "inputs", "stages", "types", "loaders"),
    *("results", "staging", "hooks", "lint", "monitoring", "history", "writer_audit", "readback"),
    *("crosswalk", "write_plans", "identity", "restore", "catalogue", "api"),
)
SOURCES = {
    path.relative_to(ROOT): path.read_text()
    for directory in ("macros", "models", "tests")
    for path in (ROOT / directory).rglob("*.sql")
}
MACRO_DIRECTORIES = {
    name: path.parts[1]
    for path, source in SOURCES.items()
    for name in re.findall(r"{%-? *macro +(\w+)", source)
}
# (calling file, macro name). A name in a node ID, as in `macro.sync_contracts.x`, is not a call.
CALLS = [
    (path, name)
    for path, source in SOURCES.items()
    for name in re.findall(r"(?<!\.)sync_contracts\.(\w+)\(", source)
]


def test_every_called_macro_is_defined():
    assert len(CALLS) > 1000
    assert [(path, name) for path, name in CALLS if name not in MACRO_DIRECTORIES] == []


def test_macros_call_only_lower_layers():
    assert set(MACRO_DIRECTORIES.values()) == set(LAYERS)
    upward_calls = [
        (path, name)
        for path, name in CALLS
        if path.parts[0] == "macros"
        and LAYERS.index(MACRO_DIRECTORIES[name]) > LAYERS.index(path.parts[1])
    ]
    assert upward_calls == []


def test_private_macros_are_called_only_from_their_directory():
    private_calls = [(path, name) for path, name in CALLS if name.startswith("_")]
    assert private_calls
    assert [call for call in private_calls if call[0].parts[1] != MACRO_DIRECTORIES[call[1]]] == []


def test_only_adapters_depend_on_the_engine():
    pattern = re.compile(r"target\.type|adapter\.type|adapter\.dispatch|macro +[a-z]+__")
    directories = {path.parts[:2] for path, source in SOURCES.items() if pattern.search(source)}
    assert directories == {("macros", "adapters")}
