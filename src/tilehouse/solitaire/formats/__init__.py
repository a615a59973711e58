"""Layout files: our own, and those of KMahjongg, Kyodai, GNOME Mahjongg and Mah."""

from tilehouse.solitaire.formats.reading import Found, read_layout, read_layouts
from tilehouse.solitaire.formats.writing import FileFormat, write_layout

__all__ = ["FileFormat", "Found", "read_layout", "read_layouts", "write_layout"]
