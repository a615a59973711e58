"""Hong Kong hands as they are stored. The engine's events are the format, so they only grow."""

from typing import Annotated

import sqlalchemy as sa
from pydantic import Field, TypeAdapter

from tilehouse.hongkong.engine import HONG_KONG, Event, Opened, State
from tilehouse.store.tables import Records, Tables

RECORDS: Records[Opened, Event] = Records(
    kind="hongkong",
    format=1,
    opening=TypeAdapter(Opened),
    event=TypeAdapter(Annotated[Event, Field(discriminator="kind")]),
)


def hongkong_tables(engine: sa.Engine) -> Tables[Opened, State, Event]:
    return Tables(engine, HONG_KONG, RECORDS)
