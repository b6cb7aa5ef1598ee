"""A frontend of libjaeger."""
