"""Helping whoever hosts the bot: the first run, the checks before logging in, and the doctor."""
