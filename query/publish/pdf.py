"""Turning a sheet into a PDF, through the optional WeasyPrint."""

from __future__ import annotations

from wordladder.errors import InputError
from wordladder.signatures import checked


@checked
def sheet_to_pdf(html: str) -> bytes:
    """Return the PDF of what `Index.sheet` gave. Nothing that the HTML names is fetched.

    The notices that the data's licences want in every copy become an attachment.
    """
    try:
        from weasyprint import HTML, Attachment
        from weasyprint.urls import URLFetcher
    except (ImportError, OSError) as error:  # the second if it finds no Pango
        raise InputError(
            f"A PDF needs WeasyPrint and its Pango library ({error}). "
            "In your clone of wordladder, run: pip install '.[pdf]'"
        ) from None

    sheet = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols=("data",)))
    notices = sheet.etree_element.findall(".//pre[@hidden]")
    return bytes(
        sheet.write_pdf(attachments=[Attachment(string=pre.text, name="notices.txt") for pre in notices])
    )
