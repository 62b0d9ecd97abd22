"""The computer that Guildle runs on: its text files, its installed extras and its Ctrl-C."""
