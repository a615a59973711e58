"""The routes. A `{layout}` is a `ref`: a built-in layout's id, or any other's code."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Response

from tilehouse.errors import TilehouseError
from tilehouse.server.context import QUEUED, Profile, ThisSite
from tilehouse.server.solitaire.layouts.gallery import Gallery
from tilehouse.server.solitaire.layouts.models import (
    Adding,
    Browsing,
    CountView,
    CoverView,
    Drawing,
    GalleryView,
    LayoutFiles,
    ReadingView,
    Refs,
)
from tilehouse.server.solitaire.views import LayoutView
from tilehouse.solitaire.codes import find_layout, is_code
from tilehouse.solitaire.formats.writing import FileFormat, file_name, write_layout
from tilehouse.solitaire.layout import Layout
from tilehouse.solitaire.portraits import Portrait, Unread, portrait_of, portraits_in, portraits_of
from tilehouse.solitaire.rating import Rating, builtin_rating, rate
from tilehouse.store.solitaire.library import Library
from tilehouse.store.solitaire.results import own_layouts_played

router = APIRouter()


@router.get("/gallery")
def browse_gallery(
    site: ThisSite, profile: Profile, wanted: Annotated[Browsing, Query()]
) -> GalleryView:
    return Gallery(site, profile).browse(wanted)


@router.get("/played")
def layouts_played(site: ThisSite, profile: Profile) -> list[LayoutView]:
    """The layouts in the profile's results that are not built in."""
    return [LayoutView.dealt(each) for each in own_layouts_played(site.engine, profile)]


@router.get("/layouts/{layout}")
def layout_cover(site: ThisSite, profile: Profile, layout: str) -> CoverView:
    return Gallery(site, profile).cover(layout)


@router.get("/layouts/{layout}/file", response_class=Response)
def layout_file(_profile: Profile, layout: str, format: FileFormat = "tilehouse") -> Response:
    found = find_layout(layout)
    saved_as = f"attachment; filename*=UTF-8''{quote(file_name(found, format))}"
    # With a type that it knows, a browser may add its own extension.
    headers = {"Content-Disposition": saved_as, "Content-Type": "application/octet-stream"}
    return Response(write_layout(found, format), headers=headers)


@router.post("/layouts/{layout}/rating", dependencies=QUEUED)
async def rate_layout(site: ThisSite, profile: Profile, layout: str) -> Rating:
    def work() -> Rating:
        found = find_layout(layout)
        if not is_code(layout):
            return builtin_rating(layout)
        rating = site.workshop.run(rate, found)
        Library(site.engine, profile).record(found.id, rating)
        return rating

    return await site.workshop.aside(work)


@router.put("/layouts/{layout}/favourite", status_code=204)
def add_favourite(site: ThisSite, profile: Profile, layout: str) -> None:
    if layout not in Gallery(site, profile):
        raise TilehouseError("not_in_gallery", "That layout is not in your gallery.")
    Library(site.engine, profile).set_favourite(layout, True)


@router.delete("/layouts/{layout}/favourite", status_code=204)
def drop_favourite(site: ThisSite, profile: Profile, layout: str) -> None:
    Library(site.engine, profile).set_favourite(layout, False)


@router.post("/drawings")
def draw_layout(_profile: Profile, drawing: Drawing) -> LayoutView:
    """Check a layout and give its code. Nothing is kept."""
    layout = Layout("Layout", drawing.name, drawing.positions, drawing.faces, drawing.author)
    return LayoutView.portrayed(portrait_of(layout))


@router.post("/library/read", dependencies=QUEUED)
async def read_layout_files(site: ThisSite, _profile: Profile, request: LayoutFiles) -> ReadingView:
    """The layouts in files and zips. Nothing is kept."""

    def work() -> ReadingView:
        read = site.workshop.run(portraits_in, [(file.name, file.data) for file in request.files])
        return ReadingView(
            layouts=[LayoutView.portrayed(each) for each in read if isinstance(each, Portrait)],
            refused=[each for each in read if isinstance(each, Unread)],
        )

    return await site.workshop.aside(work)


@router.post("/library/add", dependencies=QUEUED)
async def add_layouts(site: ThisSite, profile: Profile, request: Adding) -> CountView:
    """Counts those that were new. `replacing` is removed, and hands on its star."""

    def work() -> int:
        portraits = site.workshop.run(portraits_of, request.layouts)
        return Library(site.engine, profile).add(portraits, site.now(), request.replacing or "")

    return CountView(count=await site.workshop.aside(work))


@router.post("/library/remove")
def remove_layouts(site: ThisSite, profile: Profile, request: Refs) -> CountView:
    return CountView(count=Library(site.engine, profile).remove(request.layouts))
