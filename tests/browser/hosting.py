"""A web host whose sites can be replaced, and which can fail; and editions of a small site to put on it."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from compendium import load
from compendium.loading.folders import Folders
from compendium.site.build import build_site
from compendium.site.offline import PACK
from fifth_game import write_fifth_game

PAGES = ("marsh/rules/wading/", "marsh/beasts/newt/")


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
        else:
            super().do_GET()

    def end_headers(self):
        # So that the browser's own cache cannot stand in for the stored site.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def copyfile(self, source, target):
        if PACK in self.path:
            content = source.read()
            target.write(content[: len(content) // 2])
            if self.server.halfway() != "cut":
                target.write(content[len(content) // 2 :])
        else:
            super().copyfile(source, target)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves while it is entered. `halfway` is called in mid-pack."""

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(root)))
        self.root, self.url = root, f"http://127.0.0.1:{self.server_port}/"
        self.is_down = False
        self.halfway = lambda: None

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def publish(self, site, path="club/rules"):
        shutil.rmtree(self.root / path, ignore_errors=True)
        shutil.copytree(site, self.root / path)


def build_editions(folder):
    """Three builds of a small game, each with its own name on two pages; and a preview of the last."""
    for edition in ("first", "second", "third"):
        rules = write_fifth_game(folder)
        for address in PAGES:
            with (rules / f"{address.rstrip('/')}.yaml").open("a") as file:
                file.write(f"aliases: {edition} edition {address.split('/')[2]}\n")
        (rules / f"marsh/beasts/{edition}-frog.yaml").write_text(f"name: {edition} frog\nsize: small\n")
        build_site(load(rules), Folders(rules), folder / edition)
    build_site(load(rules), Folders(rules), folder / "preview", is_preview=True)
    return folder
