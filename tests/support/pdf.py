"""Small PDF files, written by hand so that tests control what is on each page."""

import textwrap

PICTURE = object()
NESTED_FORMS = object()
"""A page that draws a form, which draws another ten times, and so on for twelve levels."""


def pdf_bytes(pages, *, locked=False):
    """A page is its text, wrapped into lines, or PICTURE. A locked file asks for a password."""
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Count %d /Kids [%s] >>"
        % (len(pages), b" ".join(b"%d 0 R" % (5 + 2 * place) for place in range(len(pages)))),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
        _stream(
            b"\x80",
            b"/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8",
        ),
    ]
    first_form = 5 + 2 * len(pages)
    for page in pages:
        resources = _resources(first_form if page is NESTED_FORMS else 4)
        contents = len(objects) + 2
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] %s /Contents %d 0 R >>"
            % (resources, contents)
        )
        objects.append(
            _stream(_text(page) if isinstance(page, str) else b"595 0 0 842 0 0 cm /I Do")
        )
    for number in range(first_form, first_form + 12 * (NESTED_FORMS in pages)):
        objects.append(
            _stream(b"/I Do " * 10, b"/Subtype /Form /BBox [0 0 9 9] " + _resources(number + 1))
        )
    data, places = bytearray(b"%PDF-1.4\n"), []
    for number, body in enumerate(objects, 1):
        places.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    lock = b"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <%s> /U <%s> >>" % (
        b"ab" * 32,
        b"cd" * 32,
    )
    size = len(objects) + 1
    trailer = b"trailer << /Size %d /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n" % (
        size,
        lock * locked,
        len(data),
    )
    return bytes(data + b"xref\n0 %d\n0000000000 65535 f \n" % size + b"".join(places) + trailer)


def _resources(drawn):
    return b"/Resources << /Font << /F 3 0 R >> /XObject << /I %d 0 R >> >>" % drawn


def _stream(content, keys=b""):
    return b"<< %s /Length %d >>\nstream\n%s\nendstream" % (keys, len(content), content)


def _text(page):
    lines = [line for paragraph in page.split("\n") for line in textwrap.wrap(paragraph, 90)]
    shown = b" ".join(b"<%s> '" % line.encode("cp1252").hex().encode() for line in lines)
    return b"BT /F 10 Tf 13 TL 50 810 Td %s ET" % shown
