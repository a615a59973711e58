"""`tilehouse hongkong`."""

import typer

from tilehouse.cli.hongkong import arena, rules, score, shanten

app = typer.Typer(help="Score hands, count shanten and play bots.", no_args_is_help=True)
app.command()(score.score)
app.command()(shanten.shanten)
app.command()(rules.rules)
app.command()(arena.arena)
