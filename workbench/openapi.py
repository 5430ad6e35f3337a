"""Print the service's OpenAPI document, from which the workbench's types are made."""

import json
import tempfile
from contextlib import closing

from app.main import create_app
from app.state.runtime import Runtime
from app.state.settings import Settings

with (
    tempfile.TemporaryDirectory() as folder,
    closing(Runtime.open(Settings(database_url=f"sqlite:///{folder}/a.db"))) as runtime,
):
    print(json.dumps(create_app(runtime, with_worker=False).openapi()))
