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
        button(panel, action).click()


def press_and_wait(panel, pressed):
    """For panels that Python answers: wait until the view that held the button is gone."""
    handle = pressed.element_handle()
    handle.click()
    panel.page.wait_for_function("button => !button.isConnected", arg=handle)


def load_engine(page):
    panel = page.locator(".gamelib-panel")
    press(panel, "charger")
    expect(panel.locator("progress")).to_be_hidden(timeout=60_000)
    expect(panel.locator(".gl-stage")).to_be_in_viewport(ratio=1)
    return panel


def finish_match(panel):
    """Try each move button in turn, as a child would, until the ranking shows."""
    panel.evaluate(
        """async (panel, moves) => {
          for (let n = 0; !panel.querySelector(".gl-view").textContent.includes("Classement"); n++) {
            if (n > 2000) throw new Error("the match does not end");
            const buttons = [...panel.querySelectorAll(moves)];
            const due = panel.textContent.includes("Touche le dé") ? "[data-act=hasard]" : ".gl-main";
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
