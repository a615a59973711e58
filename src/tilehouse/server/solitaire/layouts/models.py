"""What the gallery and the editor send, and are sent."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field, StrictInt

from tilehouse.server.requests import Request
from tilehouse.server.solitaire.views import LayoutView
from tilehouse.solitaire.formats.limits import MAX_LAYOUTS, MAX_ZIP_ENTRIES
from tilehouse.solitaire.portraits import Unread
from tilehouse.solitaire.rating import Grade, Rating
from tilehouse.store.solitaire.results import LayoutResults
from tilehouse.tiles.tile import Tile

Shelf = Literal["all", "favourites", "short", "upright", "yours"]
Place = Literal["builtin", "own", "everyone", "none"]


class Browsing(Request):
    search: Annotated[str, Field(max_length=200, description="Words of a name or author.")] = ""
    also: Annotated[
        tuple[str, ...],
        Field(max_length=100, description="Layouts whose translated names match the search."),
    ] = ()
    shelf: Shelf = "all"
    grade: Grade | None = None
    offset: Annotated[int, Field(ge=0)] = 0


class CoverView(BaseModel):
    """`place` is `everyone` for a layout added on the command line, and `none` for a mere link."""

    layout: LayoutView
    place: Place
    rating: Rating | None
    favourite: bool
    results: LayoutResults | None


class GalleryView(BaseModel):
    """`unmeasured` holds some of the layouts that still lack a rating, this page's first."""

    covers: list[CoverView]
    total: int
    unmeasured: list[str]


class LayoutFile(Request):
    name: Annotated[str, Field(max_length=1_000)]
    data: Base64Bytes


class LayoutFiles(Request):
    files: Annotated[list[LayoutFile], Field(max_length=MAX_ZIP_ENTRIES)]


class ReadingView(BaseModel):
    layouts: list[LayoutView]
    refused: list[Unread]


class Drawing(Request):
    name: str
    author: str = ""
    positions: list[tuple[StrictInt, StrictInt, StrictInt]]
    faces: list[Tile] = Field(default_factory=list)


class Refs(Request):
    layouts: Annotated[list[str], Field(min_length=1, max_length=MAX_LAYOUTS)]


class Adding(Refs):
    replacing: str | None = None


class CountView(BaseModel):
    count: int
