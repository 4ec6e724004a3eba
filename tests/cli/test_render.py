import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from cli.render import render

STILLS = {"board", "standings", "closeup", "sheet", "market", "techs", "legend", "battle", "victory", "chart"}


def run(*arguments):
    app = typer.Typer()
    app.command()(render)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_it_writes_every_kind_of_picture_into_a_new_folder(tmp_path):
    out = tmp_path / "new" / "folder"
    assert run("--players", 2, "--round", 3, "--out", out).exit_code == 0
    assert {file.name for file in out.iterdir()} == {"timelapse.gif", *(f"{name}.png" for name in STILLS)}
    for file in out.glob("*.png"):
        with Image.open(file) as image:
            assert image.format == "PNG"


@pytest.mark.parametrize(("option", "value"), [("--players", 5), ("--round", -1), ("--lang", "xx")])
def test_it_names_the_option_that_is_wrong_and_writes_nothing(tmp_path, option, value):
    result = run(option, value, "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert option.lstrip("-") in result.output
    assert not (tmp_path / "out").exists()


def test_it_says_when_it_cannot_write(tmp_path):
    (tmp_path / "file").touch()
    result = run("--out", tmp_path / "file" / "out")
    assert result.exit_code == 2
    assert "cannot write" in result.output
