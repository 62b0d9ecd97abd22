"""The champion's role, which passes to each week's winner."""
