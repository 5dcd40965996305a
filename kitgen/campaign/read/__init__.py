"""A campaign's files become sessions of events. `loading` does it, by way of `vaults` and `notation`."""
