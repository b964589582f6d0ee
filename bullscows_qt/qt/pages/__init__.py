"""These pages belong to no feature."""
