"""These scripts rebuild the generated files in resources/."""
