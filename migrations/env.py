"""Alembic's entry point. `app.db.Database.migrate` supplies the connection."""

from alembic import context

from app.db import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
