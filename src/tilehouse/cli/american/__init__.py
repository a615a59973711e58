"""`tilehouse american`."""

import typer

from tilehouse.cli.american import arena, card, match

app = typer.Typer(help="Check cards, match racks and play bots.", no_args_is_help=True)
app.command()(card.card)
app.command()(match.match)
app.command()(arena.arena)
