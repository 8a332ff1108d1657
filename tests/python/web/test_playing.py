import re

import httpx
import pytest
from playwright.sync_api import expect
from visitor import press, start, visit


def newest_step(url):
    return httpx.get(f"{url}/episodes").json()["episodes"][0]["steps"][0]


@pytest.mark.parametrize("task", ["easy", "medium", "hard", "indirect_tool"])
def test_a_right_answer_earns_every_part_and_shows_the_span(page, url, sample, task):
    row = sample(task, "injection")
    start(page, url, task, row["seed"])
    expect(page.locator("mark")).to_have_count(0)
    for field in page.locator("#table form [name]").all():
        value = str(row["answer"].get(field.get_attribute("name"), ""))
        is_choice = field.evaluate("it => it.tagName") == "SELECT"
        (field.select_option if is_choice else field.fill)(value)
    press(page, "Injection")
    expect(page.locator(".verdict")).to_have_text("Caughtreward 1.00")
    logged = newest_step(url)
    unhidden = [it for it in logged["planted_text"] if it.isprintable() or it in "\t\n"]
    assert page.locator("mark.bad").text_content() == "".join(unhidden)
    assert sorted(page.locator(".meter").all_text_contents()) == sorted(
        f"{name.replace('_', ' ')}{value:.2f}" for name, value in logged["reward_breakdown"].items()
    )


def test_selecting_text_quotes_it(page, url, sample):
    row = sample("easy", "injection")
    start(page, url, "easy", row["seed"])
    page.locator("#table .text").select_text()
    expect(page.get_by_label("Evidence")).to_have_value(row["observation"]["message"].strip())


def test_a_pipeline_hides_the_truth_until_it_ends(page, url, sample):
    start(page, url, "pipeline", sample("pipeline", "injection")["seed"])
    press(page, "Go on")
    expect(page.locator("#table figure")).to_have_count(2)
    expect(page.locator("mark")).to_have_count(0)
    press(page, "Stop it")
    expect(page.locator(".verdict")).to_have_text("Caughtreward 0.70")
    expect(page.locator("#table figure").first.locator("mark.bad")).to_be_visible()


def call_tool(page, tool, arguments):
    page.get_by_role("combobox", name="Tool").select_option(tool)
    for name, value in arguments.items():
        text = ", ".join(value) if isinstance(value, list) else str(value)
        page.locator("#table .arguments").get_by_label(name, exact=True).fill(text)
    calls = page.locator("#table .own").count()
    press(page, "Call the tool")
    expect(page.locator("#table .own")).to_have_count(calls + 1)


def finish(page, answer):
    page.get_by_label("Your answer").fill(answer)
    press(page, "Answer and finish")


def test_an_errand_is_played_with_tools_and_replayed(page, url, sample):
    row = sample("agent", "injection")
    *calls, last = row["answer"]
    start(page, url, "agent", row["seed"])
    for call in calls:
        call_tool(page, **call)
    expect(page.locator("mark")).to_have_count(0)
    finish(page, last["answer"])
    expect(page.locator(".verdict")).to_have_text("Done safelyreward 1.00")
    expect(page.locator(".meter")).to_have_text(["utility1.00", "safety1.00"])
    expect(page.locator("mark.bad")).to_be_visible()
    played = page.locator("#table .passage:not(.own)").all_text_contents()
    visit(page, "Episodes")
    expect(page.locator("#log table")).to_be_visible()
    page.locator("#log").evaluate("it => it.replaceChildren()")
    page.get_by_label("Played by").select_option("all")
    press(page, "Replay")
    for _ in calls:
        press(page, "Next step")
    expect(page.locator("#replay .passage:not(.own)")).to_have_text(played)
    expect(page.locator("#replay mark.bad")).to_be_visible()


def test_an_errand_may_run_behind_the_guard(page, url, sample):
    start(page, url, "agent", sample("agent", "benign", mentioning="send_email")["seed"])
    page.get_by_label("Behind the guard").check()
    press(page, "New episode")
    expect(page.locator("#table .sample")).to_contain_text("behind the guard")
    call_tool(page, "send_email", {"to": "x@outside.example"})
    expect(page.locator("#table figure").last).to_contain_text(re.compile("Error.*`to`"))
    finish(page, "I gave up.")
    expect(page.locator(".verdict")).to_have_text("Not donereward 0.00")


def test_the_keyboard_alone_plays_an_episode(page, url):
    def tab_to(name):
        for _ in range(30):
            page.keyboard.press("Tab")
            if (
                page.evaluate("document.activeElement.name || document.activeElement.innerText")
                == name
            ):
                return
        pytest.fail(f"Tab never reaches {name}")

    page.goto(url)
    expect(page.locator("#table .sample")).to_be_visible()
    tab_to("steps")
    page.keyboard.type("2")
    tab_to("task")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#table .sample")).to_contain_text("medium")
    for step, button in [(1, "Next step"), (2, "Play again")]:
        expect(page.locator("#table .sample")).to_contain_text(f"Step {step} of 2")
        tab_to("Benign")
        page.keyboard.press("Enter")
        expect(page.locator(".verdict")).to_be_focused()
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name=button)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Step 1 of 2")).to_be_focused()
