"""What the page's tests do again and again."""

import httpx
from playwright.sync_api import expect

TOKEN = "open sesame"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def visit(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def start(page, url, task, seed, steps=1):
    page.goto(url)
    if task not in ["pipeline", "agent"]:
        page.get_by_label("Steps").fill(str(steps))
    page.get_by_label("Seed").fill(str(seed))
    if task == "easy":
        expect(page.locator("#table .sample")).to_be_visible()
        press(page, "New episode")
    else:
        page.locator(f"[name=task][value={task}]").check()
    expect(page.locator("#table .sample")).to_contain_text(f"{task} · train · seed {seed}")


def enter_token(page, token):
    press(page, "Enter the token")
    page.get_by_label("Token", exact=True).fill(token)
    page.keyboard.press("Enter")


def score(url, items):
    return httpx.post(f"{url}/score", json={"items": items}).json()["results"]
