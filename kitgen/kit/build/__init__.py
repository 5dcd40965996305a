"""A kit becomes PDFs.

`builds` answers from the cache if it can. Otherwise `kits` reads the kit, and `stages` plans each component,
lays all the faces out and finishes the PDFs, which `kit_output` writes.
"""
