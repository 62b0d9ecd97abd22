"""The commands and buttons. Each calls one service and renders what it returns."""
