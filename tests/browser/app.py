"""The page, as a person works it."""

import json

from playwright.sync_api import expect


class App:
    def __init__(self, context, url):
        self.page, self.url, self.problems = context.new_page(), url, []
        self.page.on("pageerror", lambda error: self.problems.append(error.message))
        context.on("request", self._check_request)

    def _check_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:", "file:")):
            self.problems.append(f"asked for {request.url}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.ready()

    def ready(self):
        expect(self("html")).to_have_attribute("data-solver", "ready")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def second_tab(self):
        return App(self.page.context, self.url).open()

    def seed(self, items):
        """Fills localStorage before the page is opened."""
        self.page.goto(self.url + "manifest.webmanifest")
        self.page.evaluate("items => Object.assign(localStorage, items)", items)
        return self

    def stored(self, section):
        return json.loads(self.page.evaluate(f"localStorage['word-nudge:{section}']"))["data"]

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def type(self, keys):
        self.page.keyboard.type(keys)

    def submit(self, selector, text):
        self(selector).fill(text)
        self(selector).press("Enter")

    def paste(self, text):
        self.page.evaluate(
            """text => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text", text);
              document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            }""",  # noqa: E501
            text,
        )

    def upload(self, selector, content, name="file.txt"):
        content = content if isinstance(content, bytes) else content.encode()
        self(selector).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def sees(self, selector, text):
        expect(self(selector)).to_contain_text(text)

    def board(self):
        """What the tiles show, as WORD:MARKS."""
        return self.page.evaluate(
            """[...document.querySelectorAll("#board .row")].map((row) => {
              const tiles = [...row.querySelectorAll(".tile")];
              const marks = tiles.map((tile) => tile.dataset.mark).join("");
              return `${tiles.map((tile) => tile.textContent).join("")}:${marks}`;
            }).filter((row) => row !== ":").join(" ")"""
        )

    def advice(self):
        expect(self("#advice")).to_have_attribute("aria-busy", "false")
        expect(self("#suggestions li").first).to_be_visible()
        return self("#suggestions .word").all_text_contents()

    def bee(self, letters="tmyrifo"):
        self("#tab-bee").check()
        self("#letters").fill(letters)
        expect(self("#bee-play")).to_be_visible()

    def tier(self, name):
        return self(f"[data-tier='{name}']")
