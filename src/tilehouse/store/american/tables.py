"""American games as they are stored. The engine's events are the format, so they only grow."""

from typing import Annotated

import sqlalchemy as sa
from pydantic import Field, TypeAdapter

from tilehouse.american.engine import AMERICAN, Event, Opened, State
from tilehouse.store.tables import Records, Tables

RECORDS: Records[Opened, Event] = Records(
    kind="american",
    format=1,
    opening=TypeAdapter(Opened),
    event=TypeAdapter(Annotated[Event, Field(discriminator="kind")]),
)


def american_tables(engine: sa.Engine) -> Tables[Opened, State, Event]:
    return Tables(engine, AMERICAN, RECORDS)
