"""Solitaire's events as JSON. The names and fields are a stored format, so they only grow."""

from typing import Any

from pydantic import TypeAdapter

from tilehouse.solitaire import events
from tilehouse.store.log import Record

RECORD_FORMAT = 1

_TYPES: dict[str, type] = {
    "dealt": events.Dealt,
    "matched": events.Matched,
    "reshuffled": events.Reshuffled,
    "undone": events.Undone,
    "redone": events.Redone,
    "restarted": events.Restarted,
    "helped": events.Helped,
    "planned": events.Planned,
    "timed": events.Timed,
    "won": events.Won,
    "left": events.Left,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}
_ADAPTERS: dict[str, TypeAdapter[Any]] = {name: TypeAdapter(kind) for name, kind in _TYPES.items()}


def to_record(event: events.Dealt | events.Event) -> Record:
    name = _NAMES[type(event)]
    return {"type": name, **_ADAPTERS[name].dump_python(event, mode="json")}


def read_dealt(record: Record) -> events.Dealt:
    dealt: events.Dealt = _ADAPTERS["dealt"].validate_python(record)
    return dealt


def read_event(record: Record) -> events.Event:
    event: events.Event = _ADAPTERS[record["type"]].validate_python(record)
    return event
