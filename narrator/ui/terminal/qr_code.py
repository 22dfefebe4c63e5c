"""A link as a QR code, two of its rows to a row of the terminal."""

import io

from rich.text import Text


def qr_code(link: str) -> list[Text]:
    import segno

    segno.make_qr(link).terminal(drawn := io.StringIO(), border=2, compact=True)
    return [Text(row, "color(231) on color(16)") for row in drawn.getvalue().splitlines()]
