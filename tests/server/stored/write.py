"""Writes what a release stores, for later versions to open: `write.py PARLOUR EMPTY_POSTGRES_URL FOLDER`."""

import json
import sqlite3
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

DUEL = (
    "red=e2,e3,f1,f2,f7,g2,g3 red-horseman=f1 red-hand=5799JX red-pile= white=e9,e10,f8,f10,f11,g9,g10 "
    "white-horseman=f11 white-hand=2456JXX white-pile= discards= turn=red round=1 phase=duel"
)
RECORD = '[Game "barragoon"]\n[Event "Club night"]\n\n1. d2-d5! {a long stride} (1. d2-d4) c8-c6\n'


def call(url, body=None, token=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(urllib.request.Request(url, data, headers)) as reply:
        text = reply.read().decode()
        return json.loads(text) if "json" in reply.headers["content-type"] else text


class Table:
    def __init__(self, site, game, seats, **more):
        self.made = call(f"{site}/api/tables", {"game": game, "seats": seats, **more})
        self.url, self.tokens = f"{site}/api/tables/{self.made['id']}", self.made["tokens"]

    def ask(self, seat, path="", body=None):
        return call(self.url + path, body, self.tokens.get(seat, self.made["host"]))

    def command(self, seat, command, **more):
        return self.ask(seat, "/commands", {"type": command, **more})

    def play(self, seat, action):
        self.command(seat, "action", seq=self.ask(seat)["seq"], action=action)

    def play_out(self):
        while seat := call(self.url)["to_act"]:
            table = self.ask(seat)
            self.play(seat, table["legal"][table["length"] * 7 % len(table["legal"])])

    def kept(self):
        views = [{"token": token, "table": self.ask(seat, "?from=0")} for seat, token in self.tokens.items()]
        return {"id": self.made["id"], "invites": self.made["invites"], "seats": views}


def tables(site):
    """One at each stage, which between them log every kind of entry that outlives a server."""
    two, cards = {"white": "human", "brown": "human"}, {"red": "human", "white": "human"}
    waiting = Table(site, "barragoon", {"white": "human"}, public=True, names={"white": "Zoë"})

    live = Table(site, "chinese-checkers", {"red": "human"}, options={"players": "3"}, hints=True)
    live.command("host", "seat-bot", target="purple", bot="level:2")
    live.ask("host", "/invites", {"target": "green"})
    joined = call(live.url + "/join", {"invite": live.made["invites"]["green"], "name": "Bo"})
    live.tokens["green"] = joined["token"]
    call(live.url + "/join", {"token": live.ask("red", "/links", {})["token"]})
    live.command("red", "rename", name='Ada "A" O\'Neil')
    live.play("red", "d1-e5")
    live.command("red", "offer", kind="takeback")
    live.command("green", "accept", kind="takeback")
    live.play("red", "d2-e6")
    live.command("green", "chat", text="Good luck <3; DROP TABLE \\ 🎲")

    duel = Table(site, "kings-duel", cards, position=DUEL, clock={"days": 3})
    duel.play("red", "f7xf8:J")
    duel.play("white", "joker:white:red")

    placing = Table(site, "barragoon", two, clock={"base": 3600, "increment": 5})
    placing.command("white", "offer", kind="draw")
    placing.command("brown", "decline", kind="draw")
    placing.play("white", "d2-d5")
    placing.play("brown", "d8xd5")
    placing.command("brown", "offer", kind="draw")

    taken_over = Table(site, "kings-duel", {**cards, "blue": "human"}, options={"players": "3"})
    taken_over.command("white", "resign")

    resigned = Table(site, "barragoon", two, record=RECORD)
    resigned.command("white", "resign")
    resigned.command("white", "offer", kind="rematch")
    resigned.command("brown", "accept", kind="rematch")

    races = Table(site, "chinese-checkers", {"red": "human", "blue": "human"}, options={"max-rounds": "3"})
    dealt = Table(site, "kings-duel", cards, options={"max-rounds": "5"})
    races.play_out()
    dealt.play_out()
    return [waiting, live, duel, placing, taken_over, resigned, races, dealt]


def club(site):
    """Players with ratings, and a season's tournament in mid-round. Gives what each of them is told by some routes."""
    names = ["Ada", "Ben", "Jörg", "Deepwood"]
    players = [call(f"{site}/api/players", {"name": name, "bot": name == "Deepwood"}) for name in names]
    ada, ben, *_ = tokens = [player["token"] for player in players]
    call(f"{site}/api/account/password", {"password": "correct horse"}, ben)
    call(f"{site}/api/account/blocks", {"player": "Deepwood", "is_blocked": True}, ben)
    asked = {"name": "Club night", "game": "barragoon", "rated": True, "bots": True, "season": "Winter"}
    made = call(f"{site}/api/tournaments", {**asked, "clock": {"days": 3}, "entrants": ["Cy"]}, ada)
    path = f"/api/tournaments/{made['id']}"
    for token in tokens:
        call(f"{site}{path}/commands", {"type": "enter"}, token)
    for board in call(f"{site}{path}/rounds", {}, ada)["boards"]:
        if board["live"]:
            loser = tokens[names.index(board["seats"]["brown"])]
            call(f"{site}/api/tables/{board['table']}/commands", {"type": "resign"}, loser)
        call(f"{site}{path}/results", {"round": 1, "board": board["board"], "result": "draw"}, ada)
    call(f"{site}{path}/commands", {"type": "bye", "entrant": "Cy", "round": 2, "wanted": True}, ada)
    call(f"{site}{path}/rounds", {}, ada)
    season = call(site + path)["season"]["id"]
    routes = [path, f"/api/seasons/{season}", "/api/tournaments", "/api/archive?mine=true"]
    asks = [(ada, route) for route in routes] + [(each["token"], f"/api/players/{each['id']}") for each in players]
    return [{"token": token, "route": route, "reply": call(site + route, None, token)} for token, route in asks]


def main():
    parlour, postgres, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    folder.mkdir()

    def write(name, lines):
        (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")

    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "parlour.db"
        database = ["--database", f"sqlite:{file}"]
        serve = [parlour, "serve", "--no-open", "--port", "0", *database]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().split()[-1]
                made = tables(address)
                write("openapi.json", [json.dumps(call(f"{address.rstrip('/')}/api/openapi.json"), sort_keys=True)])
                write("tables.jsonl", (json.dumps(table.kept(), separators=(",", ":")) for table in made))
                write("club.jsonl", (json.dumps(told, separators=(",", ":")) for told in club(address)))
                write("records.pgn", (table.ask("host", "/record") for table in made if table.ask("host")["result"]))
            finally:
                server.terminate()
        subprocess.run([parlour, "backup", folder / "backup.jsonl", *database], check=True)
        write("sqlite.sql", sqlite3.connect(file).iterdump())

    subprocess.run([parlour, "restore", folder / "backup.jsonl", "--database", postgres], check=True)
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", postgres], text=True)
    # Each test has a schema of its own, and no psql to obey its commands.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("--", "SET ", "SELECT ", "\\"))]
    write("postgres.sql", (line.replace(" public.", " ", 1) for line in lines))


if __name__ == "__main__":
    main()
