"""Everything that speaks to Discord, apart from the commands themselves."""
