"""Finding things on the server's page."""

from playwright.sync_api import expect


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def field(page, name):
    return page.get_by_label(name, exact=True)


def settled(page):
    expect(page.locator(".view")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0, timeout=60_000)


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")
