"""Keep on disk what would be slow to make again.

`folder` says where the cache is. `store` saves, loads and prunes its entries.
"""
