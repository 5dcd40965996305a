"""The mechanics that other programs write into notes: Iron Vault's and Lonelog's."""
