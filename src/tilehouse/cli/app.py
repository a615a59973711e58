"""The tree of commands."""

from typing import Annotated

import typer

from tilehouse import __version__
from tilehouse.cli import american, backup, hongkong, profile, serve, solitaire

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(profile.app, name="profile")
app.add_typer(solitaire.app, name="solitaire")
app.add_typer(american.app, name="american")
app.add_typer(hongkong.app, name="hongkong")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"tilehouse {__version__}")
        raise typer.Exit


@app.callback()
def tilehouse(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Free mahjong. With no command, start Tilehouse and open it in the browser."""
