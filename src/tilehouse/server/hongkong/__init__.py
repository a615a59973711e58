"""Hong Kong mahjong over HTTP."""
