"""Bad input gets a clear refusal or a closed socket, and slows no table."""

import asyncio
import json
import random
import socket
from dataclasses import replace

import aiohttp
import pytest

from niuniu.commands.catalogue import COMMANDS
from niuniu.coordinator import access
from niuniu.model.clock import HOUR
from niuniu_adapters.web import Quotas, incoming
from niuniu_adapters.web.hub import Hub


async def limited(house, **limits):
    house.site = replace(house.site, limits=Quotas(**limits))
    await house.restart()


async def refusal_of(browser, address, **options):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await browser.connect(address, **options)
    return refused.value.status


async def test_a_table_needs_its_own_session(house):
    first = await house.make_room("Mei")
    await house.make_room("Raj")
    stranger = house.browser(cookies={"niuniu": "made-up"})

    for browser in (first.browser, stranger):
        response = await browser.get(f"/api/v1/tables/{house.address}")
        assert response.error == (403, "no-session") and response.json["room"]
        assert await refusal_of(browser, house.address) == 403
        assert (await browser.get(f"/api/v1/tables/{house.address}/qr.svg")).status == 403
    assert (await stranger.get("/api/v1/tables/nothinghere")).error == (404, "no-table")
    assert (await stranger.post("tables/nothinghere/guests", name="X")).error == (404, "no-table")
    assert await refusal_of(stranger, "nothinghere") == 404
    assert "made-up" not in (await stranger.post("rooms", name="X")).headers["Set-Cookie"]


@pytest.mark.parametrize(
    "origin", ["http://evil.test", "http://127.0.0.1:1", "https://127.0.0.1:{port}", "null"]
)
async def test_a_post_or_a_socket_from_another_origin_is_refused(house, origin):
    mei, origin = await house.make_room(), origin.format(port=house.port)

    assert (await mei.browser.post("rooms", {"Origin": origin}, name="X")).error == (403, "wrong-origin")
    assert await refusal_of(mei.browser, house.address, origin=origin) == 403
    assert (await mei.browser.post("rooms", {"Origin": house.origin}, name="X")).status == 201


async def test_only_the_configured_name_localhost_and_bare_addresses_are_answered(house):
    house.origin = "https://cards.test"
    await house.restart()
    browser = house.browser()

    for host in ("cards.test", f"localhost:{house.port}", "192.168.1.5:8018", "[::1]:8018"):
        assert (await browser.get("/healthz", headers={"Host": host})).status == 200
    for host in (
        "evil.test",
        "cards.test.evil.test",
        "cards.test:1",
        "localhost.evil.test",
        "x@localhost",
        "[",
        "",
    ):
        assert (await browser.get("/healthz", headers={"Host": host})).error == (403, "wrong-host")
    secure = await browser.post("rooms", {"Host": "cards.test"}, name="Mei")
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(secure.headers["Set-Cookie"].split("; "))
    assert "Secure" not in (await browser.post("rooms", name="Mei")).headers["Set-Cookie"]


async def test_pages_allow_only_this_origin_and_files_are_kept_by_version(house):
    browser = house.browser()
    for path in ("/", "/judge", "/t/anything"):
        page = await browser.get(path)
        policy = page.headers["Content-Security-Policy"]
        assert page.status == 200 and "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
    versioned = page.text.split('"/static/')[1].split('"')[0]
    file = await browser.get(f"/static/{versioned}")
    assert "immutable" in file.headers["Cache-Control"] and file.headers["Content-Encoding"] == "gzip"
    for path in ("/static/x/..%2Ffiles.py", "/static/x/%2Fetc%2Fpasswd", "/nothing"):
        assert (await browser.get(path)).error == (404, "not-found")


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b"", (400, "malformed")),
        (b"[1]", (400, "malformed")),
        (b'{"name": 5}', (400, "malformed")),
        (b'{"name": "\\ud800"}', (400, "malformed")),
        (b'{"name": "\xff"}', (400, "malformed")),
        (b'{"name": "x", "robots": 10}', (400, "malformed")),
        (b'{"name": " \\u200b "}', (400, "no-name")),
        (b'{"name": "%b"}' % (b"x" * 2048), (413, "too-large")),
    ],
)
async def test_a_bad_body_is_refused_by_name_and_makes_nothing(house, body, error):
    assert (await house.browser().fetch("POST", "/api/v1/rooms", data=body)).error == error
    assert house.sql("SELECT * FROM communities") == []


async def test_a_request_that_is_not_http_is_not_logged(house, caplog):
    reader, writer = await asyncio.open_connection("127.0.0.1", house.port)
    writer.write(b"GET / HTTP/1.1\r\nCookie: niuniu=secret\x00\r\n\r\n")
    assert b"400" in await reader.readline()
    writer.close()
    assert "secret" not in caplog.text


async def test_rooms_guests_and_sockets_each_have_a_limit(house, monkeypatch):
    monkeypatch.setattr(access, "MOST_GUESTS", 2)
    await limited(house, rooms_an_hour=1, sockets_a_person=2, sockets=3)
    mei = await house.make_room()
    await mei.browser.open(house.address)
    assert await refusal_of(mei.browser, house.address) == 429
    raj = await house.guest("Raj")
    assert await refusal_of(raj.browser, house.address) == 503
    await mei.close()
    await raj.browser.open(house.address)

    assert (await house.browser().post(f"tables/{house.address}/guests", name="Ana")).error == (
        403,
        "room-full",
    )
    assert (await mei.browser.post("rooms", name="Mei")).error == (429, "too-many-rooms")
    await house.wait(HOUR)
    assert (await mei.browser.post("rooms", name="Mei")).status == 201


async def test_without_rooms_none_is_made_or_opened(house):
    mei = await house.make_room()
    house.site = replace(house.site, rooms=False)
    await house.restart()

    assert (await mei.browser.post("rooms", name="Mei")).error == (403, "no-rooms")
    assert (await mei.browser.get(f"/api/v1/tables/{house.address}")).status == 404
    assert (await mei.browser.get("/api/v1/rooms")).json == {"open": False, "rooms": []}


async def test_malformed_frames_are_refused_and_an_oversized_one_closes_the_socket(house):
    mei = await house.make_room()
    assert (await mei.reply_to("answer", "id", id="a", command=5))["code"] == "malformed"
    await mei.socket.send_bytes(b"\x00")
    assert (await mei.says("nonsense"))["code"] == "unknown-command"
    assert [answer["ok"] for answer in mei.of_type("answer")] == [False] * 3

    await mei.send(id="b", command="cut", text="x" * 2048)
    await mei.reading
    assert mei.socket.close_code == 1009


async def test_a_flood_is_refused_and_then_closed_while_the_table_plays_on(house):
    await limited(house)
    mei, flooder = await house.make_room("Mei"), await house.guest("Zed")
    for number in range(150):
        await flooder.send(ping=number)
    await flooder.reading

    assert len(flooder.of_type("pong")) < 100 and flooder.of_type("answer")[0]["code"] == "too-fast"
    assert flooder.frames[-1]["error"] == "too-fast" and (await mei.says("join"))["ok"]


async def test_a_page_that_never_reads_is_kept_one_frame_and_then_dropped(house):
    mei = await house.make_room()
    await mei.says("join")
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", house.port))
        deaf.sendall(
            f"GET /api/v1/tables/{house.address}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Cookie: niuniu={mei.browser.cookie}\r\n\r\n".encode()
        )
        hub = next(it for it in house.app.browsers.feed._subscribers if isinstance(it, Hub))
        [table] = hub._tables.values()
        while len(table.pages) < 2 or not table.pages[1].content[1]:
            await mei.catch_up()
        transport = table.pages[1].drop.__self__._request.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        for number in range(400):
            await mei.says(f"seats {2 + number % 2}")
        assert 30_000 < transport.get_write_buffer_size() < 400_000 and len(table.pages) == 2

        ping = b'{"ping":1}'
        deaf.sendall((bytes([0x81, 0x80 | len(ping)]) + bytes(4) + ping) * 40)
        await mei.catch_up()
        await house.settle()
        assert len(table.pages) == 1


async def test_the_big_screen_makes_no_move(house):
    mei = await house.make_room()
    screen = await mei.browser.open(house.address, "?view=public")

    assert (await screen.says("join"))["code"] == "only-watches"
    assert (screen.table["me"], screen.table["moves"], mei.table["table"]) == (None, [], None)


def fuzzed(rng, count):
    values = [
        None,
        True,
        -1,
        0,
        10**30,
        1.5,
        float("nan"),
        "",
        "x" * 70,
        "\ud800",
        "\x00",
        "#1 5",
        "1 2 3",
        [],
        {},
    ]
    for number in range(count):
        frame = {"id": f"f{number}", "command": rng.choice(list(COMMANDS)), "text": rng.choice(values[7:13])}
        for key in rng.sample(
            ["id", "command", "text", "round", "button", "seen", "visible", "ping"], rng.randrange(3)
        ):
            frame[key] = rng.choice([*values, "1:::bet 10", "1:x:99:leave"])
        text = json.dumps({key: value for key, value in frame.items() if rng.random() < 0.9})
        cut = rng.randrange(len(text))
        yield rng.choice(
            [text] * 6 + [text[:cut], text[:cut] + rng.choice('"{[\\,') + text[cut:], "[" * 2000]
        )


def test_the_frame_reader_takes_any_text():
    frames = [incoming.read_frame(text) for text in fuzzed(random.Random(1), 5000)]
    actions = [frame.action for frame in frames if isinstance(frame, incoming.Command | incoming.Press)]

    assert {type(frame) for frame in frames} == {type(None), *incoming.Frame.__args__}
    assert all(action.text.encode().decode() == action.text for action in actions)


async def test_fuzzed_frames_break_nothing_at_a_table(house):
    mei, raj, zed = await house.sit_down("Mei", "Raj", "Zed")
    answered = 0
    for text in fuzzed(random.Random(2), 500):
        try:
            await zed.socket.send_str(text)
            await zed.catch_up()
        except ConnectionError:
            answered, zed = answered + len(zed.of_type("answer")), await house.guest("Zed")

    assert answered > 200 and (await mei.says("balance"))["ok"] and (await raj.says("score"))["text"]


async def test_a_body_that_cannot_be_unpacked_is_refused_and_not_logged(house, caplog):
    sent = await house.browser().fetch(
        "POST", "/api/v1/rooms", data=b"xxxx", headers={"Content-Encoding": "gzip"}
    )
    assert sent.error == (400, "malformed") and "127.0.0.1" not in caplog.text


@pytest.mark.parametrize(
    "header", [{"X-Forwarded-Proto": "https"}, {"Referer": "https://cards.example.org/t/a"}]
)
async def test_the_cookie_stays_secure_behind_a_tunnel_that_rewrites_the_host(house, header):
    mei = await house.make_room()
    renewed = await mei.browser.get(f"/api/v1/tables/{house.address}", headers=header)
    assert "Secure" in renewed.headers["Set-Cookie"]
