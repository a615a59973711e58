"""The gallery, imports and the editor over HTTP."""
