"""What `play.py` installs, and when."""

import subprocess
import sys

import pytest

from tools import environment


@pytest.fixture
def prepare(monkeypatch, tmp_path):
    """Returns a function that prepares a real, empty environment, and returns whether it would have installed."""
    installed = []
    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements" / "play.txt").touch()
    monkeypatch.setattr(environment, "PYTHON", tmp_path / environment.PYTHON.relative_to(environment.ROOT))
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "install", lambda *it: installed.append(it))

    def prepare():
        installed.clear()
        environment.install_requirements("play")
        return bool(installed)

    return prepare


@pytest.mark.parametrize("upgrade", ["the packages are another version's", "the interpreter is gone"])
def test_everything_is_installed_again_after_an_upgrade_of_python(prepare, upgrade):
    prepare()
    if "packages" in upgrade:
        packages = next(environment.VENV.rglob("site-packages"))
        packages.parent.rename(packages.parent.with_name("python3.0"))
    else:
        environment.PYTHON.unlink()
    assert [prepare(), prepare()] == [True, False]


def test_a_designers_package_with_no_wheel_stops_nothing_and_only_a_designer_waits_for_it_again(
    monkeypatch, tmp_path, capsys
):
    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements" / "design.txt").write_text("pillow==13.0.0\npillow-heif==1.9.0\n")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path)
    wheels, installed = ["pillow>=13.0.0"], []

    def pip(*arguments):
        installed.extend(set(arguments).intersection(wheels))
        return subprocess.CompletedProcess(arguments, arguments[-1] not in wheels)

    def start(*arguments):
        monkeypatch.setattr(sys, "argv", ["play.py", *arguments, "--lang", "en"])
        installed.clear()
        environment.install_design_tools()
        return installed.copy()

    monkeypatch.setattr(environment, "_pip_install", pip)
    assert start() == wheels
    assert "Could not install pillow-heif. The game plays as usual" in capsys.readouterr().err
    wheels.append("pillow-heif>=1.9.0")
    assert [start(), start("deck", "print"), start("deck", "print")] == [[], wheels, []]


def test_the_game_needs_none_of_a_designers_packages():
    program = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["PIL", "pillow_heif", "typst", "python_calamine", "numpy"]))
        import deadend.server.app
        from deadend.cli.main import main
        sys.exit(main(["deck", "check", "moonbase"]) or main(["simulate", "--games", "1"]))
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_numpy_that_could_not_be_installed_is_tried_again_only_for_training(monkeypatch, tmp_path, capsys):
    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements" / "train.txt").write_text("numpy==2.4.6\n")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_pip_install", lambda *it: subprocess.CompletedProcess(it, 1))

    def tries(*arguments):
        monkeypatch.setattr(sys, "argv", ["environment.py", *arguments])
        environment.install_training_tools()
        return bool(capsys.readouterr().out)

    assert [tries(), tries(), tries("--insist")] == [True, False, True]
