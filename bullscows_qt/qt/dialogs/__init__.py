"""The dialogs that belong to no feature, and the fields that features share."""
