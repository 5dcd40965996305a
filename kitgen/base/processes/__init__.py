"""The Python processes that kitgen starts for itself, and the limits on a running one.

`worker` is one such process. Three modules use it:

- `isolation` runs a call of the Python API outside the caller's process.
- `sharing` spreads tasks over several workers.
- `standby` keeps a worker ready for the studio's small jobs.

`limits` stops a block of code that takes too much time or memory.
"""
