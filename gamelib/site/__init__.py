"""The rules site. Everything that depends on MkDocs or Material is in here.

Material's end of life is announced for May 2027, so it and MkDocs are pinned exactly. It supplies the page,
the drawer, the table of contents and the light and dark switch. The header is ours, for the search box, and
a lesson goes without Material's script, which keeps it light.
"""
