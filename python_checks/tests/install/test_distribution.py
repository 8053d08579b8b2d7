"""Installs from a wheel or a git URL, and uses the package outside the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import click
import pytest

from harness import ROOT

pytestmark = pytest.mark.slow


def run_process(*command, cwd):
    process = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository with one commit of the working tree's files."""
    directory = tmp_path_factory.mktemp("repository")
    for name in run_process("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    run_process("git", "init", "-q", cwd=directory)
    run_process("git", "add", ".", cwd=directory)
    author_options = ["-c", "user.name=CI", "-c", "user.email=ci@example.com"]
    run_process("git", *author_options, "commit", "-qm", "Test", cwd=directory)
    return directory


def install_package(requirement, directory):
    """Install into a new venv that shares this environment's dependencies. Return the command."""
    pip_command = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    venv.create(directory, symlinks=True)
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(directory)}))
    run_process(*pip_command, "--target", site_packages, requirement, cwd=directory)
    (site_packages / "dependencies.pth").write_text(str(Path(click.__file__).parents[1]))
    return [directory / "bin" / "python", "-m", "sync_contracts"]


def list_files(directory):
    paths = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory) for path in paths if "__pycache__" not in path.parts}


def assert_installation_is_complete(package_directory, repository):
    expected_paths = list_files(repository / "python_checks" / "sync_contracts")
    expected_paths.add(Path("dbt_package", "dbt_project.yml"))
    for name in ("analyses", "macros", "models", "seeds/reference", "tests"):
        expected_paths |= {"dbt_package" / (name / path) for path in list_files(repository / name)}
    assert list_files(package_directory) == expected_paths


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_package_initializes_builds_and_documents_a_project(repository, tmp_path, origin):
    requirement = f"git+{repository.as_uri()}"
    if origin == "wheel":
        run_process(sys.executable, "-m", "build", "-n", "-o", tmp_path / "dist", cwd=repository)
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    command = install_package(requirement, tmp_path / "venv")
    script = "from sync_contracts.common.package import PACKAGE_DIR; print(PACKAGE_DIR)"
    dbt_package_directory = Path(run_process(command[0], "-c", script, cwd=tmp_path).strip())
    assert dbt_package_directory.is_relative_to(tmp_path)
    assert_installation_is_complete(dbt_package_directory.parent, repository)
    # `--help` imports every subcommand, and `explain` reads the rules from the bundled models.
    assert "readback" in run_process(*command, "--help", cwd=tmp_path)
    assert {"ID01", "R4", "IX05"} <= set(run_process(*command, "explain", cwd=tmp_path).split())

    run_process(*command, "init", "first", cwd=tmp_path)
    project = (tmp_path / "first").rename(tmp_path / "moved")
    inventory = project / "seeds" / "sync_contracts" / "flow_inventory.csv"
    assert "ID01" in run_process(*command, "lint", "--inventory", inventory, cwd=tmp_path)
    dbt = Path(sys.executable).with_name("dbt")
    run_process(dbt, "deps", cwd=project)
    build_output = run_process(dbt, "build", cwd=project)
    assert "sync_contracts: " in build_output
    assert "FAIL" not in build_output
    run_process(*command, "catalogue", cwd=project)
    shutil.rmtree(tmp_path / "venv")
    run_process(dbt, "docs", "generate", cwd=project)
    assert "exposure.my_syncs.billing_to_crm" in (project / "target/manifest.json").read_text()


def test_git_dependency_enables_only_the_reference_seeds(repository, tmp_path):
    (tmp_path / "packages.yml").write_text(
        f"packages:\n  - git: {repository.as_uri()}\n"
        "    name: sync_contracts\n    warn-unpinned: false\n"
    )
    run_process(sys.executable, "-m", "sync_contracts", "init", ".", cwd=tmp_path)
    dbt = Path(sys.executable).with_name("dbt")
    run_process(dbt, "deps", cwd=tmp_path)
    assert "sync_contracts: " in run_process(dbt, "build", cwd=tmp_path)
    seeds = run_process(
        dbt, "-q", "ls", "-s", "package:sync_contracts,resource_type:seed", cwd=tmp_path
    )
    seed_names = {seed.rpartition(".")[2] for seed in seeds.split()}
    assert {"sync_ref_columns", "sync_ref_vendor_facts"} <= seed_names
    assert seed_names <= {path.stem for path in (ROOT / "seeds" / "reference").rglob("*.csv")}
    assert not (tmp_path / "vendor").exists()
