"""Load the host's own key, and the keys that may use the console."""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import asyncssh

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.store.data_folder import HOST_KEY_FILE


def host_key(folder: Path) -> asyncssh.SSHKey:
    """Return the host's key. It is made once and kept, so that players are asked about it once."""
    path = folder / HOST_KEY_FILE
    try:
        if not path.exists():
            _create(path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise Refusal(f"Cannot use the host key {path}: {error.strerror}.") from None
    except asyncssh.KeyImportError:
        raise Refusal(f"The host key {path} is damaged. Restore it, or delete it.") from None


def lasting_secret(key: asyncssh.SSHKey) -> bytes:
    """Derive a secret for signing other things, so that there is no second file to keep safe."""
    return sha256(b"gofish-lan secret " + key.export_private_key("pkcs8-der")).digest()


def public_keys(lines: Iterable[str]) -> frozenset[bytes]:
    keys = set()
    for line in lines:
        try:
            keys.add(asyncssh.import_public_key(line).public_data)
        except (ValueError, UnicodeError):
            raise Refusal(
                f"console-keys: {excerpt(line, 30)} is not a public key. "
                "Paste the line in a file such as id_ed25519.pub."
            ) from None
    return frozenset(keys)


def _create(path: Path) -> None:
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
