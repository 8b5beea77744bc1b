"""What a reader does, in terms that every driver has."""

import io
import json
from functools import partial

from PIL import Image

from tests.browser.visits import NEXT_FRAMES
from tests.engines.drivers import Refused, eventually

# The middle of an element, once it is at rest and nothing covers it.
_AIM = f"""async (element) => {{
  const middle = () => {{
    const box = element.getClientRects()[0];
    return box && [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
  }};
  const isInReach = () => middle() && element.contains(document.elementFromPoint(...middle()));
  if (!element) return;
  if (!isInReach()) element.scrollIntoView({{ block: "center", behavior: "instant" }});
  const before = `${{middle()}}`;
  await {NEXT_FRAMES};
  return before === `${{middle()}}` && isInReach() && middle();
}}"""


def find(selector):
    return f"document.querySelector({json.dumps(selector)})"


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        """Loads the page anew, even if only its anchor differs from the last one's."""
        self.driver.go("about:blank")
        self.driver.go(url)

    def back(self):
        """Returns once the earlier page has been drawn again."""
        left = self.read("(setTimeout(() => history.back()), location.href)")
        self.wait(f"location.href !== {json.dumps(left)} && document.readyState === 'complete'")
        self.read(NEXT_FRAMES)

    def read(self, expression):
        promise = f"Promise.resolve({expression}\n).then(value => JSON.stringify(value ?? null))"
        return json.loads(self.driver.evaluate(promise))

    def wait(self, expression):
        """A page that is being left refuses, or never answers, so the question is put again."""
        usual, self.driver.patience = self.driver.patience, 5
        try:
            return eventually(partial(self.read, expression), (Refused, TimeoutError), expression)
        finally:
            self.driver.patience = usual

    def wait_for_formulas(self):
        self.read("document.fonts.ready.then(() => true)")
        self.wait(f"'MathMLElement' in window || !{find(':not(.drawn-formula) > math')}")

    def reach(self, selector):
        """Waits until a finger could touch the element, and gives the place."""
        return self.wait(f"({_AIM})({find(selector)})")

    def click(self, selector):
        self.driver.click(*self.reach(selector))

    def type(self, text):
        self.driver.press(text)

    def picture(self, selector):
        """The element, at two pixels to the CSS pixel."""
        self.reach(selector)
        self.read(f"{find(selector)}.scrollIntoView({{ block: 'center', behavior: 'instant' }})")
        box = self.read(f"{NEXT_FRAMES}.then(() => {find(selector)}.getBoundingClientRect())")
        screen = Image.open(io.BytesIO(self.driver.screenshot()))
        return screen.crop([round(2 * box[side]) for side in ("left", "top", "right", "bottom")])
