"""What the features' services share."""
