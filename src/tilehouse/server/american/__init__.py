"""American Mah Jongg over HTTP."""
