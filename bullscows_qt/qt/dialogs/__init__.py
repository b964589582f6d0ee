"""This package holds the dialogs that belong to no feature, and fields that features share."""
