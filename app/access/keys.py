"""API keys."""

import hashlib
import secrets

import sqlalchemy as sa

from app.access.tables import api_keys
from app.api.errors import ConflictError, NotFoundError
from app.api.policy import Role
from app.state.db import Database, Row, now


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def create_key(db: Database, name: str, role: Role, corpus: str | None = None) -> str:
    """A new key, of which only the digest is stored. The name of a revoked key can be used again."""
    key = f"ssk_{secrets.token_urlsafe(32)}"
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


def revoke_key(db: Database, name: str) -> None:
    if not db.execute(api_keys.update().filter_by(name=name, revoked_at=None).values(revoked_at=now())):
        raise NotFoundError(f"There is no key named {name!r}. `sensescan keys list` shows them.")
