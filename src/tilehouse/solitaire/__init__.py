"""Mahjong Solitaire."""
