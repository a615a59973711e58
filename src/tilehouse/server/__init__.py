"""The web server: routes, the worker process, and the built front end in static/."""
