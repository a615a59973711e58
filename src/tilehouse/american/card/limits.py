"""How large a card may be. A real one has about 55 lines and 1,700 concrete hands."""

MAX_BYTES = 1_000_000
MAX_CHARACTERS = 250_000  # without empty rows and the padding at the ends of others
MAX_LINES = 1_000
MAX_HANDS = 200_000  # counted before duplicates and impossible hands are dropped
MAX_ALTERNATIVES = 24
MAX_TEXT = 1_000  # a line's hands, its notes or its remark
MAX_NAME = 200  # a title or a section's name
MAX_VALUE = 10_000
MAX_MISTAKES = 5_000

MAX_ROWS = 5_000  # of a file or sheet: headings and remarks count, blank ones do not
MAX_COLUMNS = 50
MAX_SHEETS = 20
MAX_UNPACKED_BYTES = 8_000_000
MAX_XML_ELEMENTS = 150_000
