import asyncio
import socket
import stat
import subprocess

import asyncssh
import paramiko
import pytest

from gofish_lan.host.api import orders
from gofish_lan.store.data_folder import HOST_KEY_FILE
from gofish_lan.transports.ssh.keys import host_key
from tests.support.hosts import LOOPBACK, new_key
from tests.support.screens import MODERN
from tests.support.tools import path_of


async def run(command):
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 60}
    return await asyncio.to_thread(subprocess.run, command, **options)


async def plays_solo(screen):
    await screen.sees("Your name")
    await screen.does("enter", then="Tables")
    await screen.does("s", then="Your turn")


@pytest.mark.needs("ssh")
async def test_openssh_with_no_key_is_asked_nothing(room):
    await plays_solo(room.in_terminal(room.ssh("-o", "PubkeyAuthentication=no")))


@pytest.mark.needs("ssh")
async def test_openssh_with_any_key_gets_in(room, tmp_path):
    new_key().write_private_key(path := tmp_path / "key")
    path.chmod(0o600)
    only_key = ("-i", path, "-o", "PreferredAuthentications=publickey")
    await plays_solo(room.in_terminal(room.ssh(*only_key, login="ada")))
    assert room.host.devices.owned_by(room.named("ada"))[0].startswith("key:")


@pytest.mark.needs("ssh")
async def test_guest_serves_scripts(room):
    done = await run([*room.ssh("-o", "BatchMode=yes", login="guest"), "help"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "example-bot" in done.stdout


@pytest.mark.needs("putty")
async def test_putty_gets_in(room, tmp_path):
    fingerprint = host_key(room.folder).get_fingerprint()
    options = ["-ssh", "-t", "-no-antispoof", "-noagent", "-hostkey", fingerprint]
    command = [path_of("putty"), *options, "-P", str(room.port), f"student@{LOOPBACK}"]
    await plays_solo(room.in_terminal(command, {"TERM": "xterm", "HOME": str(tmp_path)}))


@pytest.mark.needs("dropbear")
async def test_dropbear_gets_in(room, tmp_path):
    command = [path_of("dropbear"), "-y", "-y", "-p", str(room.port), f"student@{LOOPBACK}"]
    await plays_solo(room.in_terminal(command, MODERN | {"HOME": str(tmp_path)}))


@pytest.mark.parametrize("with_key", [False, True])
async def test_paramiko_gets_in(room, with_key):
    def first_screen():
        with paramiko.Transport((LOOPBACK, room.port)) as transport:
            transport.start_client()
            if with_key:
                transport.auth_publickey("student", paramiko.ECDSAKey.generate())
            else:
                transport.auth_interactive_dumb("student")
            channel = transport.open_session()
            channel.settimeout(30)
            channel.get_pty("xterm")
            channel.invoke_shell()
            screen = b""
            while b"Your name" not in screen and (data := channel.recv(4096)):
                screen += data
            return screen

    assert b"Your name" in await asyncio.to_thread(first_screen)


async def test_curve25519_comes_first_for_dropbear_and_no_cipher_is_cbc(room):
    reader, writer = await asyncio.open_connection(LOOPBACK, room.port)
    writer.write(b"SSH-2.0-test\r\n")
    offer = await reader.readuntil(b"hmac")
    writer.close()
    assert b"aes128-ctr" in offer
    assert b"cbc" not in offer
    assert offer.index(b"curve25519-sha256") < offer.index(b"mlkem768x25519-sha256")


@pytest.mark.needs("ssh")
async def test_a_password_keeps_out_keys_guests_and_wrong_guesses(local):
    room = await local(password="sésame")
    for attempt in ({"key": new_key()}, {"login": "guest"}, {"password": "sesame"}):
        with pytest.raises(asyncssh.PermissionDenied):
            await room.connect(**attempt)
    screen = room.in_terminal(room.ssh())
    await screen.sees("password:")
    screen.press("sésame", "enter")
    await plays_solo(screen)


async def test_a_ring_of_many_keys_leaves_tries_for_the_password(local):
    room = await local(password="kelp")
    options = {"config": None, "known_hosts": None, "agent_path": None, "username": "ada"}
    keys = [new_key() for _ in range(20)]
    async with asyncssh.connect(
        LOOPBACK, room.port, client_keys=keys, password="kelp", **options
    ) as connection:
        assert (await connection.run("help")).exit_status == 0


@pytest.mark.needs("ssh")
@pytest.mark.parametrize("password", ["4ºESO", "fish🐟", "דג1"])
async def test_a_password_that_saslprep_changes_or_bars_works(local, password):
    room = await local(password=password)
    screen = room.in_terminal(room.ssh())
    await screen.sees("password:")
    screen.press(password, "enter")
    await screen.sees("Your name")


async def test_there_is_no_shell_forwarding_or_file_transfer(room, tmp_path):
    connection = await room.connect()
    done = await connection.run(f"touch {tmp_path}/made")
    assert done.exit_status != 0
    assert "join CODE" in done.stdout
    assert not (tmp_path / "made").exists()
    with socket.create_server((LOOPBACK, 0)) as other, pytest.raises(asyncssh.ChannelOpenError):
        await connection.open_connection(*other.getsockname())
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.forward_remote_port(LOOPBACK, 0, LOOPBACK, room.port)
    with pytest.raises(asyncssh.ChannelOpenError):
        await connection.start_sftp_client()


async def test_the_host_key_is_made_once_and_all_files_are_private(room):
    before = (await room.connect()).get_server_host_key().public_data
    await room.restart()
    assert (await room.connect()).get_server_host_key().public_data == before
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in room.folder.iterdir()}
    assert modes == dict.fromkeys([HOST_KEY_FILE, *modes], 0o600)


@pytest.mark.parametrize(("given", "safe"), [("x" * 500, "x" * 16), ("A\x1b[31mda\x07", "Ada")])
async def test_a_name_is_made_safe_on_every_path(room, monkeypatch, given, safe):
    monkeypatch.setattr("asyncssh.connection.saslprep", str)
    by_login = await room.talker("", login=given)
    assert f"Hello, {safe}." in by_login.text
    room.order(orders.ErasePlayer(room.named(safe).id))
    program = await room.program(f"--table REEF --name '{given}'")
    assert (await program.gets("hello"))["name"] == safe
    room.order(orders.ErasePlayer(room.named(safe).id))
    ben = await room.talker("Ben")
    await ben.says(f"name {given}", then="too long" if len(given) > 100 else f"You are now {safe}.")
