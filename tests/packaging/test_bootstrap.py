"""The set-up script's decisions, on a pretend machine where nothing is really installed."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

import bootstrap
from set_up import page_tools, project_venv, system_install, system_needs

APT_INSTALL = "apt-get install -y --no-install-recommends"


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    """Debian with uv, pip, npm and every library, used by someone with sudo but no terminal."""

    def __init__(self):
        self.uid = 1000
        self.programs = {"apt-get", "sudo", "npm"}
        self.uv_version = "uv 0.9.2"
        self.own_uv = False
        self.has_pip = True
        self.lacks = set()
        self.failing = {}
        self.ran = []
        self.environments = []

    def which(self, name, path=None):
        if path:
            return "own-uv" if self.own_uv else None
        return name if name in self.programs or (name == "uv" and self.uv_version) else None

    def run(self, command, **_):
        said = self.uv_version if command[0] == "uv" else "uv 0.9.2"
        return subprocess.CompletedProcess(command, 0, said)

    def call(self, command, env=None, **_):
        self.environments.append(env)
        line = " ".join([Path(command[0]).name.removesuffix(".exe"), *command[1:]])
        self.ran.append(line)
        for words, status in self.failing.items():
            if words in line:
                return status
        if "pip install" in line:
            self.own_uv = True
        elif " ci " in line:
            (page_tools.WEB / "node_modules").mkdir(exist_ok=True)
        elif APT_INSTALL in line:
            self.lacks.clear()
        return 0


@pytest.fixture
def machine(monkeypatch, tmp_path):
    machine = Machine()

    def execv(_path, command):
        sys.exit(machine.call(command))

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    monkeypatch.setattr(os, "geteuid", lambda: machine.uid, raising=False)
    monkeypatch.setattr(os, "execv", execv)
    monkeypatch.setattr(shutil, "which", machine.which)
    monkeypatch.setattr(subprocess, "run", machine.run)
    monkeypatch.setattr(subprocess, "call", machine.call)
    monkeypatch.setattr(system_install, "is_met", lambda need: need.name not in machine.lacks)
    monkeypatch.setattr(project_venv, "find_spec", lambda _: machine.has_pip)
    monkeypatch.setattr(project_venv, "TOOLS", tmp_path / ".bootstrap")
    monkeypatch.setattr(page_tools, "WEB", tmp_path)
    (tmp_path / "package-lock.json").write_text("first")
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    return machine


def start(*words):
    try:
        return bootstrap.main(list(words))
    except SystemExit as stop:
        return stop.code


def test_play_hands_over_its_arguments_and_returns_the_games_status(machine):
    machine.failing["bullscows --help"] = 7
    assert start("play", "--help") == 7


def test_test_installs_only_its_group_and_removes_nothing(machine):
    machine.failing["pytest"] = 5
    assert start("test", "-k", "hint") == 5
    sync, _, tests = machine.ran
    assert {"--frozen", "--inexact", "--no-default-groups", "--group=test"} <= set(sync.split())
    assert tests == "python -m pytest -k hint"


def test_setting_up_asks_for_no_compiler(machine, monkeypatch):
    monkeypatch.delenv("AUTOBAHN_USE_NVX", raising=False)
    assert start("play") == 0
    assert machine.environments[0]["AUTOBAHN_USE_NVX"] == "0"


def test_the_whole_suite_runs_on_every_core(machine):
    assert start("test") == 0
    assert "--numprocesses=auto" in machine.ran[-1].split()


def test_lint_runs_every_linter_and_fails_if_one_does(machine, capfd):
    machine.failing["ruff check"] = 1
    machine.failing["run types"] = 1
    assert start("lint") == 1
    assert machine.ran[2:6] == ["ruff check", "ruff format --check", "mypy", "lint-imports"]
    assert [line.split()[-1] for line in machine.ran[6:]] == ["style", "types"]
    assert "Failed: ruff check, npm run types\n" in capfd.readouterr().err


def test_the_pages_tools_are_installed_again_only_after_a_failure_or_a_new_lock(machine, tmp_path):
    machine.failing[" ci "] = 1
    assert start("test") == 1
    machine.failing.clear()
    assert (start("test"), start("lint")) == (0, 0)
    assert sum(" ci " in line for line in machine.ran) == 2
    (tmp_path / "package-lock.json").write_text("second")
    assert start("test") == 0
    assert sum(" ci " in line for line in machine.ran) == 3


def test_another_system_without_npm_is_told_what_to_install(machine, monkeypatch, capfd):
    machine.programs = set()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert start("test") == 1
    assert "Install Node.js" in capfd.readouterr().err


def test_nothing_runs_after_a_failed_sync(machine):
    machine.failing["uv sync"] = 2
    assert start("test") == 1
    assert len(machine.ran) == 1


@pytest.mark.parametrize(
    ("platform", "failing", "made"),
    [("linux", {}, True), ("linux", {"PyInstaller": 1}, False), ("win32", {}, False)],
)
def test_the_linux_downloads_follow_a_good_build(machine, monkeypatch, platform, failing, made):
    machine.failing = failing
    monkeypatch.setattr(sys, "platform", platform)
    assert start("package") == (1 if failing else 0)
    assert ("freezing.build_downloads" in machine.ran[-1]) == made


@pytest.mark.parametrize("words", [(), ("dance",), ("package", "--onefile")])
def test_a_wrong_command_shows_usage_and_installs_nothing(machine, capfd, words):
    assert start(*words) == 2
    assert "usage:" in capfd.readouterr().err
    assert machine.ran == []


def test_root_installs_only_what_is_missing_even_if_the_refresh_fails(machine):
    machine.uid, machine.lacks = 0, {"libEGL.so.1", "libglib-2.0.so.0", "libgthread-2.0.so.0"}
    machine.failing["apt-get update"] = 100
    assert start("test") == 0
    assert machine.ran[:2] == ["apt-get update", f"{APT_INSTALL} libegl1 libglib2.0-0"]


def test_a_failed_install_stops_and_names_what_is_still_missing(machine, capfd):
    machine.uid, machine.lacks = 0, {"libEGL.so.1"}
    machine.failing[APT_INSTALL] = 100
    assert start("test") == 1
    assert "Still missing libEGL.so.1" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("programs", "advice"),
    [
        ({"apt-get", "sudo"}, f"sudo apt-get update; sudo {APT_INSTALL} libxcb-cursor0"),
        ({"apt-get"}, f"as root, then try again:\n  apt-get update; {APT_INSTALL} libxcb-cursor0"),
        ({"dnf", "sudo"}, "sudo dnf install -y xcb-util-cursor"),
        ({"pacman", "sudo"}, "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
        (set(), "equivalent"),
    ],
)
def test_without_a_terminal_a_user_is_given_the_command(machine, capfd, programs, advice):
    machine.programs, machine.lacks = programs, {"libxcb-cursor.so.0"}
    assert start("play") == 1
    assert advice in capfd.readouterr().err
    assert machine.ran == []


@pytest.mark.parametrize(
    ("answer", "agreed"),
    [("y\n", True), ("YES\n", True), ("n\n", False), ("\n", False), ("", False)],
)
def test_on_a_terminal_sudo_runs_only_after_a_yes(machine, monkeypatch, answer, agreed):
    machine.lacks = {"libGL.so.1"}
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    assert start("play") == (0 if agreed else 1)
    assert (f"sudo {APT_INSTALL} libgl1" in machine.ran) == agreed


@pytest.mark.parametrize(
    ("lacking", "command", "variables", "stops"),
    [
        ("libxcb-cursor.so.0", "test", {}, False),
        ("libxcb-cursor.so.0", "play", {"QT_QPA_PLATFORM": "offscreen"}, False),
        ("libxcb-cursor.so.0", "play", {"WAYLAND_DISPLAY": "w"}, False),
        ("libxcb-cursor.so.0", "play", {"WAYLAND_DISPLAY": "w", "QT_QPA_PLATFORM": "xcb"}, True),
        ("libxcb-cursor.so.0", "package", {"WAYLAND_DISPLAY": "w"}, True),
        ("libwayland-cursor.so.0", "play", {"WAYLAND_DISPLAY": "w"}, True),
        ("chromium", "test", {}, True),
        ("chromium", "play", {}, False),
        ("npm", "lint", {}, True),
        ("npm", "package", {}, False),
        ("objdump", "play", {}, False),
        ("objdump", "package", {}, True),
        ("libGL.so.1", "lint", {}, False),
    ],
)
def test_a_command_asks_only_for_what_it_uses(
    machine, monkeypatch, lacking, command, variables, stops
):
    machine.lacks = {lacking}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert start(command) == (1 if stops else 0)


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_other_systems_are_not_asked_for_linux_libraries(machine, monkeypatch, platform):
    machine.lacks = {"libGL.so.1"}
    monkeypatch.setattr(sys, "platform", platform)
    assert start("test") == 0


@pytest.mark.parametrize("on_path", ["", "uv 0.4.1", "pyenv: uv: command not found"])
def test_a_missing_old_or_broken_uv_is_fetched_once(machine, on_path):
    machine.uv_version = on_path
    assert (start("test"), start("test")) == (0, 0)
    assert sum("pip install" in line for line in machine.ran) == 1
    assert sum(line.startswith("own-uv sync") for line in machine.ran) == 2


def test_a_failed_fetch_of_uv_is_explained(machine, capfd):
    machine.uv_version, machine.failing = "", {"pip install": 1}
    assert start("test") == 1
    assert "Could not install uv" in capfd.readouterr().err


def test_debians_python_without_pip_gets_its_venv_package_first(machine):
    machine.uid, machine.uv_version, machine.has_pip, machine.lacks = 0, "", False, {"ensurepip"}
    assert start("test") == 0
    _, install, make, fetch, *_ = machine.ran
    assert install == f"{APT_INSTALL} python3.{sys.version_info.minor}-venv"
    assert "-m venv" in make
    assert "pip install" in fetch


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux libraries")
@pytest.mark.parametrize(
    ("name", "met"), [("libz.so.1", True), ("libnone.so.9", False), ("sh", True), ("none", False)]
)
def test_needs_are_looked_for_on_the_real_system(name, met):
    assert system_needs.is_met(system_needs.Need(name, "", "", "")) == met


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="reads ELF")
@pytest.mark.parametrize("platform", ["offscreen", "xcb", "wayland"])
def test_the_list_covers_what_the_installed_qt_links_to(platform):
    qt = Path(PySide6.__file__).parent / "Qt"
    # An older Qt names Wayland's plugin libqwayland-generic.
    plugin = max(qt.glob(f"plugins/platforms/libq{platform}*.so"))
    waiting = [qt / "lib/libQt6Widgets.so.6", plugin]
    linked = set()
    while waiting:
        headers = subprocess.check_output(["objdump", "-p", waiting.pop()], text=True)
        names = {line.split()[1] for line in headers.splitlines() if "NEEDED" in line} - linked
        linked |= names
        waiting += [qt / "lib" / name for name in names if (qt / "lib" / name).exists()]
    runtimes = ("ld-", "libc.", "libm.", "libdl.", "librt.", "libpthread.", "libgcc", "libstdc++")
    outside = {n for n in linked if not (qt / "lib" / n).exists() and not n.startswith(runtimes)}
    assert "libGL.so.1" in outside
    assert outside <= {need.name for need in system_needs.to_play({"QT_QPA_PLATFORM": platform})}
