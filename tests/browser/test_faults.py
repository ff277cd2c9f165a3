import pytest
from playwright.sync_api import expect

DAMAGE = {
    "missing": None,
    "cut short": lambda content: content[: len(content) // 2],
    "garbled": lambda content: bytes(len(content)),
    "bad import": lambda content: b"import no_such_module\n" + content,
}


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "cut short"),
        ("pyodide.asm.wasm", "garbled"),
        ("python_stdlib.zip.zlib", "missing"),
        ("python_stdlib.zip.zlib", "cut short"),
        ("pyodide.asm.mjs", "missing"),
        ("worker.py", "missing"),
        ("worker.py", "bad import"),
        ("core.zip", "cut short"),
        ("core.js", "missing"),
        ("error-*.js", "missing"),
        ("wordle.txt", "cut short"),
    ],
)
def test_a_failed_start_offers_retry_and_loses_nothing(new_app, site, name, damage):
    file = next(site.rglob(name))
    whole = file.read_bytes()
    file.write_bytes(DAMAGE[damage](whole)) if DAMAGE[damage] else file.unlink()
    app = new_app(real=True)
    app.page.goto(app.url)
    # By its key, since the notice may move the button from under a tap.
    app.page.get_by_role("button", name="Paste").press("Enter")
    app("#entry").fill("half a tho")
    app.page.keyboard.press("Escape")
    app.type("seaseyyyyb")
    expect(app("#notice-solver")).to_be_visible(timeout=60_000)
    expect(app("#loading")).to_be_hidden()
    file.write_bytes(whole)
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.press("Retry")
    app.sees("#word-list", "essay")
    app.start_over()
    app.press("Paste")
    expect(app("#entry")).to_have_value("half a tho")
    # PyScript and Pyodide throw as they fail, but must still ask no other site for anything.
    app.problems[:] = [problem for problem in app.problems if problem.startswith("asked for")]


def test_a_missing_page_script(new_app, site):
    next(site.rglob("bundled/main.js")).unlink()
    app = new_app(real=True)
    app.page.goto(app.url)
    expect(app("#cannot-start button")).to_be_visible()


def test_opened_from_a_file(new_app, site):
    app = new_app(real=True)
    app.page.goto((site / "index.html").as_uri())
    app.sees("#cannot-start", "python build.py serve")
    expect(app("#cannot-start")).to_be_visible()


def test_a_missing_dictionary(real_app, site):
    app = real_app
    next(site.rglob("bee.txt")).unlink()
    app.game("bee")
    app("#letters").fill("tmyrifo")
    app.sees("#notice-solver", "could not be loaded")


@pytest.mark.parametrize("fault", ["close()", "{ for (;;); }"], ids=["dies", "hangs"])
def test_a_lost_worker_is_replaced(real_app, fault):
    app = real_app
    app.advice()
    app.page.workers[0].evaluate(f"void setTimeout(() => {fault})")
    app.type("seaseyyyyb")
    expect(app("#word-list")).to_contain_text("essay", timeout=60_000)
