"""Pages as a person uses them, in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from onnxtyped import edit
from tests.page.support import NAMES, Written, hostile, stacked
from tests.support import branching

OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a model's page. Afterwards, nothing may have been loaded, logged or thrown."""
    page, requests, complaints = browser.new_page(), set(), []
    page.on("request", lambda request: requests.add(request.url.partition("#")[0]))
    page.on("console", complaints.append)
    page.on("pageerror", complaints.append)

    def show(model, against=None):
        page.goto(Written(model, tmp_path, against).path.as_uri())
        return page

    yield show
    page.close()
    assert (requests, complaints) == ({(tmp_path / "page.html").as_uri()}, [])


def box(page, title):
    return page.locator(".box").filter(has=page.get_by_text(title, exact=True)).first


def assert_at(page, title):
    expect(page.locator("#trail a").last).to_have_text(title)


def test_clicks_lead_in_and_there_are_ways_back(show):
    page = show(stacked())
    expect(page.locator("aside")).to_contain_text("FLOAT[batch, 8]")
    box(page, "encoder.layer × 6").click()
    box(page, "layer.4").click()
    box(page, "MatMul").click()
    expect(page.locator("#details")).to_contain_text("/encoder/layer.4/step0")
    expect(page.locator(".arrow").first).to_be_attached()
    page.reload()
    expect(page.locator(".chosen")).to_contain_text("64 parameters")
    page.go_back()
    assert_at(page, "layer.4")
    page.get_by_label("Go up").click()
    assert_at(page, "encoder.layer × 6")
    page.locator("#trail a").first.click()
    expect(page.locator("#overview")).to_be_visible()


def test_a_panel_has_hover_text_attributes_statistics_and_filters(show, mnist):
    page = show(mnist)
    box(page, "Conv").click()
    for text in ("Slides learned filters", "SAME_UPPER", "-0.972681", "8 filters", "156,800"):
        expect(page.locator("#details")).to_contain_text(text)
    pixels = "c => new Set(c.getContext('2d').getImageData(0, 0, c.width, c.height).data).size"
    assert page.locator("#details canvas").evaluate(pixels) > 10


def test_branches_and_bodies_open(show):
    page = show(branching())
    box(page, "If").click()
    box(page, "else_branch").click()
    expect(box(page, "Mul")).to_be_visible()
    page.locator("#trail a").first.click()
    box(page, "Loop").click()
    assert_at(page, "loop: body")
    expect(page.locator("#details h1")).to_have_text("Loop")


@pytest.mark.parametrize(
    ("query", "count", "place", "chosen"),
    [
        ("layer.3/step2", 1, "layer.3", "Relu"),
        ("w5", 1, "layer.5", "MatMul"),
        ("RELU", 6, "layer.0", "Relu"),
    ],
)
def test_search_finds_nodes_values_and_operators(show, query, count, place, chosen):
    page = show(stacked())
    page.keyboard.type(f"/{query}")
    expect(page.locator("#results a")).to_have_count(count)
    page.keyboard.press("Enter")
    assert_at(page, place)
    expect(page.locator(".chosen .title")).to_have_text(chosen)


def test_the_keyboard_alone_goes_in_and_out(show):
    page = show(stacked())
    for keys, place in (
        ("ArrowDown ArrowDown Enter", "encoder.layer × 6"),
        ("Tab Tab Tab Enter", "layer.1"),
        ("Backspace", "encoder.layer × 6"),
        ("ArrowDown Enter", "layer.2"),
        ("Escape", "encoder.layer × 6"),
    ):
        for key in keys.split():
            page.keyboard.press(key)
        assert_at(page, place)


def test_dragging_pans_without_a_click_and_zooming_scales(show):
    page = show(stacked())
    stack = box(page, "encoder.layer × 6")
    start = stack.bounding_box()
    page.mouse.move(start["x"] + 20, start["y"] + 20)
    page.mouse.down()
    page.mouse.move(start["x"] + 120, start["y"] + 70, steps=3)
    page.mouse.up()
    assert stack.bounding_box()["x"] == pytest.approx(start["x"] + 100, abs=1)
    assert "#" not in page.url
    page.get_by_label("Zoom in").click()
    assert stack.bounding_box()["width"] == pytest.approx(start["width"] * 1.25, rel=0.02)
    page.keyboard.press("0")
    assert stack.bounding_box() == pytest.approx(start, abs=1)
    page.locator("#canvas").dispatch_event("wheel", {"deltaY": 100, "ctrlKey": True})
    assert stack.bounding_box()["width"] < start["width"] * 0.9


def test_the_theme_follows_the_system_until_it_is_switched(show):
    page = show(stacked())
    light, dark = "rgb(246, 247, 249)", "rgb(15, 18, 24)"
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.locator("#theme").click()
    expect(page.locator("body")).to_have_css("background-color", light)


def test_a_change_colours_each_box_on_the_way_to_it(show):
    new = stacked()
    edit.replace_weight(new, "w2", -new.weights["w2"].numpy())
    page = show(new, stacked())
    for title in ("encoder.layer × 6", "layer.2", "MatMul"):
        expect(page.locator(".box.changed .title")).to_have_text([title])
        expect(page.locator(".box.changed .title")).to_have_css("fill", "rgb(156, 100, 0)")
        box(page, title).click()
    expect(page.locator("#details")).to_contain_text("64 of 64 values differ")


def test_names_stay_text_at_every_place_and_fit_their_boxes(show, tmp_path):
    written = Written(hostile(), tmp_path, stacked())
    page = show(hostile(), stacked())
    counts = {"": written.screens, "n": written.nodes, "v": written.values}
    places = [f"{kind}{n}" for kind, items in counts.items() for n in range(len(items))]
    visit = """places => places.flatMap(place => {
        history.replaceState(null, "", "#" + place);
        follow();
        const spills = [...document.querySelectorAll(".box > text")].filter(
            text => text.getBBox().width > text.parentNode.firstChild.getBBox().width);
        const foreign = document.querySelectorAll("img, table, aside script, main script");
        return [...spills, ...foreign].map(each => each.outerHTML);
    })"""
    assert page.evaluate(visit, [*places, "999", "n99999", "0/p9", "%", "constructor"]) == []
    assert page.title() == page.locator("#overview h1").inner_text()
    page.get_by_label("Search", exact=True).fill(NAMES[2])
    expect(page.locator("#results .name").first).to_have_text(NAMES[2])
