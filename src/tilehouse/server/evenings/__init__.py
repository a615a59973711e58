"""The score pads: an evening of games played with real tiles."""
