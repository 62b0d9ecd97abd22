"""Faults that only the host can mend, so a restart would not help."""


class ConfigError(Exception):
    """A setting is wrong. The message is one line, and never holds a secret."""


class TokenRejected(ConfigError):
    """Discord does not know the token."""
