"""What the features' cards and pictures are made from."""
