"""Printing a page with Chromium, and reading the PDF. Distances are in millimeters from a sheet's top left."""

import re

import pypdfium2

POINTS = 72 / 25.4


def printed(page, paper="A4"):
    return list(pypdfium2.PdfDocument(page.pdf(format=paper)))


def size_of(sheet):
    return [side / POINTS for side in sheet.get_size()]


def text_in(sheet, left=0, top=0, right=1000, bottom=1000):
    """Every letter that touches this box. PDFium gives a hyphen at a line's end as a control character."""
    height = sheet.get_height()
    box = (left * POINTS, height - bottom * POINTS, right * POINTS, height - top * POINTS)
    return re.sub("[\x02\ufffe]", "-", sheet.get_textpage().get_text_bounded(*box))


def has_ink(sheet, left, top, right, bottom):
    width, height = size_of(sheet)
    margins = (left, height - bottom, width - right, top)
    return min(sheet.render(scale=2, crop=[each * POINTS for each in margins], grayscale=True).buffer) < 200


def squeezed(text):
    """Without what a line break or a style can change: spaces and capitals."""
    return "".join(text.split()).casefold()


def lost(text, print_out):
    """The rest of `text`, from the first letter that is not printed in its turn. Paper adds numbers and bullets."""
    letters, wanted = iter(squeezed(print_out)), squeezed(text)
    return next((wanted[place:] for place, letter in enumerate(wanted) if letter not in letters), "")
