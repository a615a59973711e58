"""The `tilehouse` command."""

import io
import sys

from tilehouse.errors import TilehouseError


def main() -> None:
    # Imported late, because the worker process imports this module too and needs none of it.
    from tilehouse.cli.app import commands

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack a character in a user's text
    arguments = sys.argv[1:] or ["serve"]
    try:
        commands(arguments[0])(args=arguments, prog_name="tilehouse")
    except TilehouseError as error:
        sys.exit(f"tilehouse: {error}")
