"""One folder a feature: its service, the results that this returns, and how they are rendered."""
