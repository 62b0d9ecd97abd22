"""Failures that are explained to a person instead of being logged as bugs."""


class Refusal(Exception):
    """What was asked cannot be done. The message is plain text, written for whoever asked."""


def quoted(text: str, limit: int = 24) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"
