from threading import Thread

from playwright.sync_api import expect

from compendium.loading.folders import Folders
from compendium.site.live.preview import Preview
from compendium.site.live.serving import Server
from fifth_game import write_fifth_game


def test_an_open_page_of_the_preview_follows_each_save(new_page, tmp_path):
    rules = write_fifth_game(tmp_path)
    newt = rules / "marsh/beasts/newt.yaml"
    with Server(Preview(Folders(rules)), 0, print) as server:
        server.update(())
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        page = new_page(base_url=server.url)
        page.goto("marsh/beasts/newt/")
        for call in ("Croak", "Burble"):
            newt.write_text(f"name: Newt\nsize: small\ncall: {call}\n")
            server.update([newt])
            expect(page.locator("article")).to_contain_text(call)
        server.shutdown()
