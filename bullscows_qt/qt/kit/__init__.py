"""The kit holds the theme, the painter, and the plain parts that pages are built from."""
