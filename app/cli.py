"""The `sensescan` command. Heavy imports wait inside the commands, so that `--help` is quick."""

from typing import Annotated

import typer

from app.commands import admin, remote, watching

cli = typer.Typer(help="How words changed their meanings.", no_args_is_help=True, pretty_exceptions_enable=False)
cli.add_typer(remote.commands)
cli.add_typer(watching.commands)
cli.add_typer(admin.commands)


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    demo: Annotated[bool, typer.Option("--demo", help="Load and train the State of the Union corpus.")] = False,
    worker: Annotated[bool, typer.Option(help="Run jobs in this process too.")] = True,
    allow_open: Annotated[bool, typer.Option("--allow-open", help="With no keys, serve other machines.")] = False,
    root_path: Annotated[str | None, typer.Option(help="The prefix of its paths behind a proxy.")] = None,
) -> None:
    """Run the API and the workbench."""
    from app.processes import server

    server.serve(host, port, demo, worker, allow_open, root_path)


@cli.command()
def worker() -> None:
    """Run a worker alone, on the database that SENSESCAN_DATABASE_URL names."""
    from app.processes import server

    server.work()


def main() -> None:
    cli()
