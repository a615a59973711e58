"""Running the real command."""

import json
import os
import subprocess
import sys


def tilehouse(*arguments, stdin=b"", **env):
    done = subprocess.run(
        [sys.executable, "-m", "tilehouse", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=os.environ | {"PYTHONUTF8": "1"} | env,
        timeout=180,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def json_lines(*arguments, **options):
    return [
        json.loads(line) for line in tilehouse(*arguments, "--json", **options).stdout.splitlines()
    ]
