"""These modules decide what goes into the stand-alone program, and make its Linux downloads."""
