import json

SIZE = """async (address) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return `${image.naturalWidth}x${image.naturalHeight}`;
}"""


def test_the_browser_reads_a_manifest_whose_icons_are_the_size_that_it_says(page):
    page.goto("/hongkong/rules")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    sizes = [page.evaluate(SIZE, icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    assert page.evaluate(SIZE, page.locator("[rel=apple-touch-icon]").get_attribute("href"))
