"""The first pipeline: a kit's folder becomes print-ready files. Nothing here knows a campaign.

The stages, in order:

1. `model`: `kit.yaml` and its lists of cards are read.
2. `designs`: a design file and a row become the HTML of a face.
3. `build`: each component's faces are laid out, checked and put on sheets.
4. `export`: the same faces become files for a print shop, a print service or a virtual table.

Before them, `new` writes a first `kit.yaml` from a user's list, and `pull` fetches a list that is kept online.
"""
