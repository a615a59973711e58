"""Print the server's OpenAPI description, from which the front end's types are generated."""

import json

from tilehouse.server.app import create_api

print(json.dumps(create_api().openapi()))
