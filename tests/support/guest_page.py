"""A guest uses the room's page in a real browser, and finds its parts by role and name."""

import json

from playwright.sync_api import expect

from tests.support.browser import axe_faults

expect.set_options(timeout=30_000)


class GuestPage:
    def __init__(self, page, link):
        self.page, self.heard = page, []
        self.complaints = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("console", self._note)
        page.goto(link)
        self.rows = page.get_by_role("list", name="Your guesses").get_by_role("listitem")
        self.places = page.locator("#entry").get_by_role("button")
        self.voice = page.locator("[aria-live]")

    def join(self, name):
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.button("Join").tap()
        expect(self.button("Join")).to_be_hidden()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def key(self, name):
        return self.page.locator("#pad").get_by_role("button", name=name)

    def tap(self, *names):
        for name in names:
            self.key(name).tap()

    def type(self, text):
        expect(self.places.first).to_be_visible()
        self.page.keyboard.type(text)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def sees(self, text):
        expect(
            self.page.locator("main > :not([aria-live])")
            .get_by_text(text)
            .filter(visible=True)
            .first
        ).to_be_visible()

    def has_typed(self, symbols):
        """An empty place is `_`."""
        for place, symbol in enumerate(symbols):
            name = f"Place {place + 1}: {'empty' if symbol == '_' else symbol}"
            expect(self.places.nth(place)).to_have_accessible_name(name)

    def is_sound(self):
        """The page is accessible in light and dark, keeps to its policy and fits the screen."""
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            assert axe_faults(self.page) == []
        self.fits_the_screen()
        assert self.complaints == []

    def fits_the_screen(self):
        outside = self.page.evaluate(
            """width => [...document.querySelectorAll("main *:not(option, .unseen, #voice *)")]
                .filter(each => !each.matches("#word-bank *"))  // It scrolls sideways.
                .filter(each => {
                    const box = each.getBoundingClientRect();
                    return box.width && (box.left < 0 || box.right > width);
                }).map(each => each.outerHTML)""",
            self.page.viewport_size["width"],
        )
        assert outside == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def _hear(self, frame):
        self.heard.append(json.loads(frame))

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.complaints.append(message.text)
