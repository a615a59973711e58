"""Someone who answers lessons and drills through the page."""

from playwright.sync_api import expect

from tilehouse.learn.catalogue import steps_of


class Pupil:
    """Clicks or taps, or with `keyboard` presses keys and nothing else."""

    def __init__(self, page, keyboard=False):
        self.page, self.keyboard = page, keyboard
        self.question = page.locator(".question")
        self.ruling = page.locator(".ruling")
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")

    def use(self, control, key="Tab"):
        expect(control).to_be_enabled()
        if not self.keyboard:
            return control.tap() if self.touch else control.click()
        for _ in range(80):
            if control.evaluate("it => it === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError("the keyboard cannot reach it")

    def press(self, name):
        self.use(self.page.get_by_role("button", name=name, exact=True))

    def answer(self, task, places):
        expect(self.question).to_have_attribute("aria-busy", "false")
        for at in places:
            if task == "board":
                self.use(self.page.locator(f'[data-tile="{at}"]'), "PageDown")
            else:
                self.use(self.question.locator("fieldset button").nth(at))
        if task == "pick":
            self.press("Check")

    def expect_ruling(self, outcome):
        expect(self.question).to_have_attribute("aria-busy", "false")
        expect(self.ruling).to_have_attribute("data-outcome", outcome)

    def finish(self, course, lesson, start=0, each=lambda step: None):
        """Pass the steps of the lesson that is open. `each` sees every one once it is answered."""
        for step in steps_of(course, lesson)[start:]:
            expect(self.question).to_have_attribute("data-key", step.key)
            if step.task != "read":
                self.answer(step.task, step.solution)
                self.expect_ruling("right")
            each(step)
            self.press("Next")
        expect(self.page.locator(".notice").get_by_role("heading")).to_be_visible()
