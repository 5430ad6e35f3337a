"""Alembic's entry point. `app.state.db.Database.migrate` supplies the connection."""

from alembic import context

from app.state.db import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
