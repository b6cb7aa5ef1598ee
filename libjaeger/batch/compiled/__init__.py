"""The second copy of the classic rules, for numba. Nothing here checks its arguments."""
