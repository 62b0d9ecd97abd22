"""The colours that the pictures share."""

Colour = tuple[int, int, int]

BACKGROUND: Colour = (24, 25, 29)
CARD: Colour = (38, 40, 46)
EMPTY: Colour = (46, 48, 55)
TEXT: Colour = (244, 245, 247)
MUTED: Colour = (174, 179, 190)
UNTRIED: Colour = (192, 197, 207)  # a key

# Grey, green and yellow step up in lightness, so they differ without colour vision too.
GREY: Colour = (81, 85, 96)
GREEN: Colour = (54, 156, 84)
YELLOW: Colour = (248, 200, 60)
RED: Colour = (214, 84, 88)

VIOLET: Colour = (196, 150, 255)
ORANGE: Colour = (245, 121, 58)
BLUE: Colour = (133, 192, 249)
