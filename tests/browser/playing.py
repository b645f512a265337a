"""Pressing a panel's real buttons."""

from playwright.sync_api import expect

PHONE, LAPTOP = {"width": 390, "height": 664}, {"width": 1366, "height": 650}
MOVES = "button.gl-target, .gl-controls button"


def on_stage(page):
    return page.locator(".gamelib-panel:visible")


def button(panel, action):
    return panel.locator(f'button[data-act="{action}"]').first


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(panel, *actions):
    for action in actions:
        pressed = button(panel, action).element_handle()
        pressed.click()
        if action == "@suite":  # The next screen comes with the change of address, a moment later.
            pressed.wait_for_element_state("hidden")


def press_and_wait(panel, pressed):
    """For panels that Python answers: wait until the view that held the button is gone."""
    handle = pressed.element_handle()
    handle.click()
    panel.page.wait_for_function("button => !button.isConnected", arg=handle)


def load_engine(page):
    """Agrees to the download, if the page asks. A new table has no button for that: any press would do."""
    panel = page.locator(".gamelib-panel")
    asking, ready = button(panel, "charger"), panel.locator(".gl-view:not([aria-busy])")
    page.wait_for_function("document.readyState === 'complete'")
    expect(panel.get_by_text("Mo à télécharger").or_(ready).locator("visible=true").first).to_be_visible()
    if not ready.is_visible():
        asking.dispatch_event("click")
    expect(ready).to_be_visible()
    expect(panel.locator(".gl-stage")).to_be_in_viewport(ratio=1)
    return panel


def until_compiled(page):
    """After its first start, the worker compiles Python for the next."""
    page.evaluate(
        """async () => {
          const cache = await caches.open((await caches.keys()).find((name) => name.includes("pyodide")));
          for (let n = 0; !(await cache.keys()).some(({ url }) => url.includes("compiled-games")); n++) {
            if (n > 600) throw new Error("nothing was compiled");
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
        }"""
    )


def set_up_match(panel):
    press_and_wait(panel, panel.get_by_role("button", name="Joueurs et règles"))


def finish_match(panel):
    """Try each move button in turn, as a child would, until the ranking shows."""
    panel.evaluate(
        """async (panel, moves) => {
          for (let n = 0; !panel.querySelector(".gl-podium"); n++) {
            if (n > 2000) throw new Error("the match does not end");
            const buttons = [...panel.querySelectorAll(moves)];
            const due = panel.querySelector(".gl-hurry") ? ".gl-hurry"
              : panel.textContent.includes("Touche le dé") ? "[data-act=hasard]" : ".gl-main";
            const button = buttons.find((one) => one.matches(due)) ?? buttons[n % buttons.length];
            button.click();
            for (let waited = 0; button.isConnected; waited++) {
              if (waited > 5000) throw new Error(`no answer to ${button.dataset.act}`);
              await new Promise((resolve) => setTimeout(resolve, 4));
            }
          }
        }""",
        MOVES,
    )
    expect(panel.locator(".gl-view")).to_contain_text("1re place")
