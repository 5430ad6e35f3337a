"""API keys."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from app.access.tables import api_keys
from app.api.errors import ConflictError, NotFoundError
from app.api.policy import Role
from app.state.db import Database, Row, now


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _new_key() -> str:
    return f"ssk_{secrets.token_urlsafe(32)}"


def owner_key(folder: Path) -> str:
    """The key that opens a service while it has no others. It is made at the first start, and kept in a folder."""
    path = folder / "owner.key"
    key = _new_key()
    with suppress(OSError):  # the key then lasts as long as the process
        path.touch(mode=0o600)
        if stored := path.read_text():
            return stored
        path.write_text(key)
    return key


def create_key(db: Database, name: str, role: Role, corpus: str | None = None) -> str:
    """A new key, of which only the digest is stored. The name of a revoked key can be used again."""
    key = _new_key()
    try:
        with db.write() as connection:
            connection.execute(api_keys.delete().where(api_keys.c.name == name, api_keys.c.revoked_at.is_not(None)))
            row = {"name": name, "digest": digest_of(key), "role": role, "corpus": corpus, "created_at": now()}
            connection.execute(api_keys.insert().values(row))
    except sa.exc.IntegrityError as error:
        raise ConflictError(f"There is a key named {name!r}. Revoke it, or choose another name.") from error
    return key


def list_keys(db: Database) -> list[Row]:
    return db.all(api_keys.select().order_by(api_keys.c.name))


def is_valid(db: Database, digest: str) -> bool:
    return db.first(sa.select(api_keys.c.name).filter_by(digest=digest, revoked_at=None)) is not None


def revoke_keys_of(connection: sa.Connection, corpus: str) -> None:
    """Revoke a corpus's keys, in the transaction that deletes it, so that none opens the next one of its name."""
    connection.execute(api_keys.update().filter_by(corpus=corpus, revoked_at=None).values(revoked_at=now()))


def revoke_key(db: Database, name: str) -> None:
    if not db.execute(api_keys.update().filter_by(name=name, revoked_at=None).values(revoked_at=now())):
        raise NotFoundError(f"There is no key named {name!r}. `sensescan keys list` shows them.")
